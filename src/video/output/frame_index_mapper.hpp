#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/frame_rate.hpp"
#include "core/tick.hpp"
#include "core/time.hpp"

namespace orbitone {

/// Maps the timestamps of live frames to output frame indices, identically for a recording and its replay.
/// Not thread-safe.
class FrameIndexMapper {
public:
    explicit FrameIndexMapper(FrameRate rate) : rate_(rate) {}

    /// Returns the index for a frame rendered at `time`, or nullopt if the previous frame covers that
    /// time.
    std::optional<std::int64_t> assignFrameIndex(Seconds time) {
        // The acceptance windows of adjacent indices overlap. Otherwise a display at the recording's frame
        // rate would skip and repeat frames whenever its jitter crossed a boundary.
        constexpr double kToleranceFrames = 0.75;
        const double framePosition = time.count() * rate_.getFramesPerSecond();
        const double offsetFrames = framePosition - static_cast<double>(nextFrameIndex_);
        if (offsetFrames < -kToleranceFrames * std::min(1.0, rate_.getFramesPerSecond() * kTickSeconds))
            return std::nullopt;
        if (offsetFrames > kToleranceFrames) nextFrameIndex_ = std::llround(framePosition);
        return nextFrameIndex_++;
    }

private:
    FrameRate rate_;
    std::int64_t nextFrameIndex_ = 0;
};

}  // namespace orbitone
