#include "tempo/tracker_tempo_source.hpp"

#include <algorithm>

#include "core/tick.hpp"

namespace orbitone {
namespace {

constexpr float kLockConfidence = 0.1F;
constexpr int kLockHoldTicks = 8 * kTicksPerSecond;

}  // namespace

void TrackerTempoSource::update(const BeatEstimate& estimate, Seconds age, bool isAudible) {
    const bool renewsLock = isAudible && (reading_.isLocked || estimate.confidence > kLockConfidence);
    remainingLockTicks_ = renewsLock ? kLockHoldTicks : std::max(remainingLockTicks_ - 1, 0);
    reading_ = {.isLocked = remainingLockTicks_ > 0,
                .bpm = estimate.bpm,
                .confidence = estimate.confidence,
                .beats = estimate.phase,
                .barPositionProbabilities = estimate.barPositionProbabilities,
                .age = age};
}

}  // namespace orbitone
