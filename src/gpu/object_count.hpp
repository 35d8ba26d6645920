#pragma once

// Thread safety: call these functions on the thread whose GL context is current.
namespace orbitone::gl {

/// Counts the current context's objects by querying every name, for leak detection.
int countObjects();

}  // namespace orbitone::gl
