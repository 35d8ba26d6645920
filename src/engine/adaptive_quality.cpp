#include "engine/adaptive_quality.hpp"

#include <algorithm>
#include <array>

#include "core/format.hpp"

namespace orbitone {
namespace {

// The drawn fraction is reduced first: exposure compensates for it, whereas a resize clears the trails.
constexpr std::array<AdaptiveQuality::Level, 12> kLevels{{{1, 1, 1},
                                                          {0.85F, 1, 1},
                                                          {0.7F, 1, 1},
                                                          {0.55F, 1, 1},
                                                          {0.55F, 0.8F, 1},
                                                          {0.42F, 0.8F, 1},
                                                          {0.42F, 0.65F, 1},
                                                          {0.32F, 0.65F, 1},
                                                          {0.25F, 0.5F, 1},
                                                          {0.25F, 0.5F, 0.7F},
                                                          {0.25F, 0.5F, 0.45F},
                                                          {0.25F, 0.5F, 0.25F}}};
constexpr int kLastLevelIndex = kLevels.size() - 1;
constexpr int kLastFullSimulationIndex = 8;

constexpr double kLateThreshold = 1.2;  // as a multiple of the frame budget
constexpr Seconds kStallThreshold{0.25};
constexpr Seconds kMinWindowDuration{0.5};
constexpr int kMinWindowFrameCount = 4;
constexpr Seconds kMaxBackoff{64};
constexpr double kMaxSlewPerSecond = 0.3;

}  // namespace

void AdaptiveQuality::addFrameTime(Seconds frameTime, Seconds budget, Constraints constraints) {
    if (constraints.isSimulationLocked && !constraints_.isSimulationLocked)
        levelIndex_ = std::min(levelIndex_, kLastFullSimulationIndex);
    constraints_ = constraints;
    const auto maxChange = static_cast<float>(kMaxSlewPerSecond * frameTime.count());
    drawnFraction_ = std::clamp(kLevels.at(levelIndex_).drawnFraction, drawnFraction_ - maxChange,
                                drawnFraction_ + maxChange);

    windowDuration_ += frameTime;
    ++frameCount_;
    if (frameTime > kLateThreshold * budget) ++lateFrameCount_;
    if (frameTime > kStallThreshold) ++stalledFrameCount_;
    if (windowDuration_ < kMinWindowDuration || frameCount_ < kMinWindowFrameCount) return;
    // Late frames are counted instead of averaged, so that a single stall has no effect.
    updateLevel(static_cast<double>(lateFrameCount_ - 1) / frameCount_);
    windowDuration_ = {};
    frameCount_ = lateFrameCount_ = stalledFrameCount_ = 0;
}

void AdaptiveQuality::updateLevel(double lateFraction) {
    if (lateFraction > 0.2) {
        if (isProbing_) backoff_ = std::min(2 * backoff_, kMaxBackoff);
        isProbing_ = false;
        stableDuration_ = {};
        const bool canReduceSimulation =
            !constraints_.isSimulationLocked || stalledFrameCount_ == frameCount_;
        if (levelIndex_ < (canReduceSimulation ? kLastLevelIndex : kLastFullSimulationIndex)) ++levelIndex_;
        return;
    }
    stableDuration_ = lateFraction > 0.05 ? Seconds() : stableDuration_ + windowDuration_;
    if (isProbing_ && stableDuration_ >= kMinBackoff) {
        isProbing_ = false;
        backoff_ = kMinBackoff;
    }
    if (levelIndex_ == 0 || stableDuration_ < backoff_) return;
    --levelIndex_;
    isProbing_ = true;
    stableDuration_ = {};
}

AdaptiveQuality::Level AdaptiveQuality::getLevel() const {
    const Level& level = kLevels.at(levelIndex_);
    return {drawnFraction_, constraints_.isResolutionLocked ? 1 : level.resolutionScale,
            level.simulatedFraction};
}

std::string AdaptiveQuality::getStatus() const {
    if (levelIndex_ == 0) return "";
    const Level current = getLevel();
    std::string text =
        formatText("Low frame rate: quality reduced to {:.0f}%", 100 * kLevels.at(levelIndex_).drawnFraction);
    if (current.resolutionScale < 1)
        text += formatText(", resolution {:.0f}%", 100 * current.resolutionScale);
    if (current.simulatedFraction < 1)
        text += formatText(", simulation {:.0f}%", 100 * current.simulatedFraction);
    if (current.simulatedFraction < 1 && constraints_.isSimulationLocked)
        text += "; the take will differ from the live output";
    return text;
}

}  // namespace orbitone
