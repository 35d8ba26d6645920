#pragma once

namespace orbitone {

/// Makes the first SIGINT, SIGTERM or SIGHUP a stop request (see core/interrupt.hpp), and makes a broken pipe
/// or the file size limit a write error instead of a signal. Call it before starting any thread.
void installSignalHandlers();

}  // namespace orbitone
