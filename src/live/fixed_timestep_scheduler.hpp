#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "audio/analysis/signals.hpp"
#include "core/time.hpp"

namespace orbitone {

/// Converts wall-clock time to fixed ticks. When catch-up ticks are too expensive, the simulation slows
/// down instead, so that a slow frame does not cause a slower one. Not thread-safe.
class FixedTimestepScheduler {
public:
    struct Plan {
        int elapsedTickCount = 0;    // ticks of audio that have elapsed
        int simulatedTickCount = 0;  // ticks to simulate
        /// Offset of the frame before the end of the last tick, in ticks, from 0 to 1.
        double interpolationOffset = 0;
    };

    /// `refreshRate` is the display's in hertz, or 0 if unknown.
    Plan advanceTo(Seconds time, int refreshRate = 0);

    /// Records the mean duration of the last frame's catch-up ticks.
    void recordTickCost(Seconds cost);

private:
    std::int64_t tickCount_ = 0;
    Seconds time_{};
    Seconds tickCost_{};
    double meanTicksPerFrame_ = 1;  // moving average
};

/// Downsamples `ticks` to `count` <= `ticks.size()`, preserving the latest levels and every impulse.
std::vector<Signals> downsampleSignals(std::span<const Signals> ticks, std::size_t count);

}  // namespace orbitone
