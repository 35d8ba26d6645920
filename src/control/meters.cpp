#include "control/meters.hpp"

#include <algorithm>
#include <cmath>

namespace orbitone {
namespace {

constexpr float kClipLevel = 0.999F;
constexpr Seconds kClipHoldTime = 2s;
constexpr Seconds kPeakDecayTime = 400ms;
constexpr Seconds kImpulseDecayTime = 120ms;
constexpr Seconds kFrameSmoothingTime = 500ms;

}  // namespace

void Meters::pushSamples(std::span<const float> samples) {
    float blockPeak = 0;
    for (const float sample : samples) blockPeak = std::fmax(blockPeak, std::abs(sample));
    peak_ = std::clamp(blockPeak, peak_, 1.0F);
    if (blockPeak >= kClipLevel) clipHoldTime_ = kClipHoldTime;
}

void Meters::pushSignals(const Signals& signals) {
    for (std::size_t index = 0; index < kSignalCount; ++index) {
        if (isImpulse(static_cast<Signal>(index)) && signals.values[index] > 0) impulseLevels_[index] = 1;
    }
}

void Meters::pushFrameTime(Seconds frameTime) {
    const auto computeDecayFactor = [&](Seconds timeConstant) {
        return static_cast<float>(std::exp(-frameTime / timeConstant));
    };
    peak_ *= computeDecayFactor(kPeakDecayTime);
    clipHoldTime_ -= frameTime;
    for (float& level : impulseLevels_) level *= computeDecayFactor(kImpulseDecayTime);
    std::shift_left(frameTimeHistory_.begin(), frameTimeHistory_.end(), 1);
    frameTimeHistory_.back() = frameTime;
    if (smoothedFrameTime_ == 0s) smoothedFrameTime_ = frameTime;
    smoothedFrameTime_ =
        frameTime + (smoothedFrameTime_ - frameTime) * computeDecayFactor(kFrameSmoothingTime);
}

float Meters::getPeakDb() const { return std::max(20 * std::log10(peak_), kFloorDb); }

}  // namespace orbitone
