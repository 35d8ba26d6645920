#pragma once

#include "tempo/tempo_source.hpp"

namespace orbitone {

/// The beat tracker's estimate. It locks at the first confident estimate, and unlocks after 8 s of silence.
/// Not thread-safe.
class TrackerTempoSource final : public TempoSource {
public:
    /// Call it once per tick. `age` is the time since `estimate` was computed.
    void update(const BeatEstimate& estimate, Seconds age, bool isAudible);

    [[nodiscard]] TempoReading getReading() const override { return reading_; }

private:
    TempoReading reading_;
    int remainingLockTicks_ = 0;
};

}  // namespace orbitone
