#pragma once

#include "platform/socket_address.hpp"
#include "runner/run_options.hpp"

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// The options of the `live` subcommand. A plain value.
struct LiveOptions {
    RunOptions run;
    OutputOptions output;
    std::optional<std::string> recordPath;
    std::optional<std::string> takePath;
    std::optional<std::string> monitor;
    std::optional<std::string> midi;
    std::optional<SocketAddress> osc;
    std::optional<SocketAddress> oscOut;
    std::optional<double> adaptiveQualityRate;  // the target frame rate in hertz; 0 disables adaptive quality
    bool hasPanel = true;
    bool isFullscreen = false;
};

}  // namespace orbitone
