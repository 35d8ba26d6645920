#pragma once

#include <cstdint>

#include "audio/analysis/sliding_window.hpp"
#include "tempo/tempo_source.hpp"

namespace orbitone {

/// The mean tempo of up to 8 consecutive taps, in phase with the last. It stays locked from the second tap
/// until reset(). Not thread-safe.
class TapTempoSource final : public TempoSource {
public:
    /// Records a tap at the start of the next tick. Returns whether it set the tempo.
    bool addTap();
    void reset();
    /// Call it once per tick.
    void advance();

    [[nodiscard]] TempoReading getReading() const override { return reading_; }

private:
    static constexpr std::size_t kMaxTapCount = 8;

    TempoReading reading_{.confidence = 1, .includesOutputDelay = true};
    std::int64_t tickCount_ = 0;
    SlidingWindow<std::int64_t> tapTicks_{kMaxTapCount};
    std::size_t tapCount_ = 0;
};

}  // namespace orbitone
