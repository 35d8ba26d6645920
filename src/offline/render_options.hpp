#pragma once

#include "core/frame_range.hpp"
#include "runner/run_options.hpp"

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// The options of the `render` command. A value type.
struct RenderOptions {
    RunOptions run;
    OutputOptions output;
    std::vector<std::string> outputPaths;  // at least one; all receive the same frames
    std::optional<std::string> takePath;
    std::optional<Seconds> start;
    std::optional<FrameRange> range;
    int supersampleFactor = 1;
    int subframeCount = 1;
    int shutterDegrees = 180;
    int loopBarCount = 0;             // 0 for no loop
    std::optional<double> loopTempo;  // in beats per minute
    bool smooth = false;
    bool resume = false;
};

}  // namespace orbitone
