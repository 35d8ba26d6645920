#pragma once

#include "runner/run_options.hpp"

namespace orbitone {

/// The options of the `bench` command. A value type.
struct BenchOptions {
    RunOptions run;
    int frameCount = 300;
};

/// Times frames in a headless GL context, and prints the statistics as JSON. Main thread only.
void runBench(const BenchOptions& options);

}  // namespace orbitone
