#pragma once

#include "live/live_options.hpp"

namespace orbitone {

/// Runs the `live` subcommand until it quits. Main thread only.
void runLive(const LiveOptions& options);

}  // namespace orbitone
