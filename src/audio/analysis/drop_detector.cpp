#include "audio/analysis/drop_detector.hpp"

#include <algorithm>
#include <cmath>

namespace orbitone {
namespace {

constexpr float kBassReturnDb = 10;
constexpr float kMinRelativeBassDb = -8;
constexpr float kPeakToleranceDb = 6;
constexpr float kTrendRangeDb = 45;
constexpr float kBuildupPerSecond = 0.27F;
constexpr float kMaxBuildupWithBass = 0.2F;
constexpr float kSecondsBeforeDrop = 4;
constexpr float kSecondsBeforeTrend = 2;

}  // namespace

float DropDetector::Trend::update(float db, bool restart) {
    smoothOnePole(inputDb, db, (restart ? 0.3F : 0.7F) / kStepSeconds);
    smoothOnePole(fastDb, inputDb, (restart ? 0.3F : 0.7F) / kStepSeconds);
    smoothOnePole(slowDb, fastDb, restart ? 1 : (fastDb < slowDb ? 0.5F : 3) / kStepSeconds);
    return fastDb - slowDb;
}

float DropDetector::update(const BandLevels& levels, bool isAudible) {
    // A short silence often precedes a drop, so silence decreases the timer instead of resetting it.
    activeSeconds_ = std::clamp(activeSeconds_ + (isAudible ? kStepSeconds : -2 * kStepSeconds), 0.0F, 8.0F);
    peakDb_ = std::max(levels.total, peakDb_ - 0.3F * kStepSeconds);
    bassDb_.push(levels.bass);
    const float earlierBassDb = earlierBassPeak_.push(bassDb_.getValues().front());

    const float floorDb = peakDb_ - kTrendRangeDb;
    const bool restart = activeSeconds_ < kSecondsBeforeTrend;
    const float upperRise = upperTrend_.update(std::max((levels.mid + levels.treble) / 2, floorDb), restart);
    const float bassRise = bassTrend_.update(std::max(levels.bass, floorDb + 20), restart);
    const float riseAmount = isAudible ? linearStep(upperRise - std::max(bassRise, 0.0F), 1, 3) : 0;
    // With the bass at full level, a rise is more often a new instrument than a build-up.
    const float ceiling = std::lerp(kMaxBuildupWithBass, 1.0F, linearStep(peakDb_ - earlierBassDb, 5, 11));
    const float change = kBuildupPerSecond * kStepSeconds;
    buildup_ = riseAmount > 0 && buildup_ <= ceiling ? std::min(buildup_ + change * riseAmount, ceiling)
                                                     : std::max(buildup_ - change, 0.0F);

    const bool isDrop =
        isAudible && activeSeconds_ > kSecondsBeforeDrop && levels.bass > earlierBassDb + kBassReturnDb &&
        levels.bass > levels.total + kMinRelativeBassDb && levels.total > peakDb_ - kPeakToleranceDb;
    if (!isDrop) {
        return 0;
    }
    const float strength = std::lerp(0.7F, 1.0F, buildup_);
    activeSeconds_ = buildup_ = 0;
    return strength;
}

}  // namespace orbitone
