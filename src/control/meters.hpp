#pragma once

#include <array>
#include <span>

#include "audio/analysis/signals.hpp"
#include "core/time.hpp"

namespace orbitone {

/// Accumulates audio peaks, onsets and frame times, so that the panel shows those that occur between its
/// redraws. Not thread-safe.
class Meters {
public:
    static constexpr std::size_t kFrameHistoryLength = 120;
    static constexpr float kFloorDb = -60;

    void pushSamples(std::span<const float> samples);
    void pushSignals(const Signals& signals);
    void pushFrameTime(Seconds frameTime);

    /// Returns the input peak level before gain, in dBFS.
    [[nodiscard]] float getPeakDb() const;
    [[nodiscard]] bool isClipping() const { return clipHoldTime_ > 0s; }
    /// Returns 1 at an impulse of `signal`, then decays exponentially.
    [[nodiscard]] float getImpulseLevel(Signal signal) const {
        return impulseLevels_.at(static_cast<std::size_t>(signal));
    }
    /// Oldest first.
    [[nodiscard]] const std::array<Seconds, kFrameHistoryLength>& getFrameTimeHistory() const {
        return frameTimeHistory_;
    }
    [[nodiscard]] Seconds getSmoothedFrameTime() const { return smoothedFrameTime_; }

private:
    float peak_ = 0;
    Seconds clipHoldTime_{};
    std::array<float, kSignalCount> impulseLevels_{};
    std::array<Seconds, kFrameHistoryLength> frameTimeHistory_{};
    Seconds smoothedFrameTime_{};
};

}  // namespace orbitone
