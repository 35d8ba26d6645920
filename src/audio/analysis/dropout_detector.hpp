#pragma once

#include <algorithm>
#include <cmath>

#include "audio/analysis/units.hpp"

namespace orbitone {

/// Detects a gap of zeros in continuous audio, such as a lost buffer, so that the clicks at its edges are not
/// reported as onsets. Not thread-safe.
class DropoutDetector {
public:
    explicit DropoutDetector(int sampleRate) : samplesPerMs_(std::max(sampleRate / 1000, 8)) {}

    void push(float sample, bool isBlank) {
        clickHoldoff_ = std::max(clickHoldoff_ - 1, 0);
        if (isBlank) {
            blankRunLength_ = std::min(blankRunLength_ + 1, kMaxGapMs * samplesPerMs_);
            if (blankRunLength_ == samplesPerMs_) {
                // A drum machine also outputs zeros, but after a short note or a fade.
                isAbruptGap_ =
                    signalRunLength_ == kMinRunMs * samplesPerMs_ && fastEnvelope_ > 0.15F * slowEnvelope_;
                clickHoldoff_ = isAbruptGap_ ? kClickMs * samplesPerMs_ : clickHoldoff_;
                signalRunLength_ = 0;
            }
            return;
        }
        if (isAbruptGap_ && blankRunLength_ < kMaxGapMs * samplesPerMs_) {
            clickHoldoff_ = kClickMs * samplesPerMs_;
        }
        isAbruptGap_ = false;
        blankRunLength_ = 0;
        signalRunLength_ = std::min(signalRunLength_ + 1, kMinRunMs * samplesPerMs_);
        smoothOnePole(fastEnvelope_, std::abs(sample), static_cast<float>(3 * samplesPerMs_));
        smoothOnePole(slowEnvelope_, std::abs(sample), static_cast<float>(100 * samplesPerMs_));
    }

    /// Also true at the start of a run of zeros that is not yet classified.
    [[nodiscard]] bool isInDropout() const {
        return clickHoldoff_ > 0 || (blankRunLength_ > 1 && signalRunLength_ == kMinRunMs * samplesPerMs_);
    }

private:
    static constexpr int kMinRunMs = 200;
    static constexpr int kMaxGapMs = 60;
    static constexpr int kClickMs = 45;

    int samplesPerMs_;  // the counters below are in samples
    int signalRunLength_ = 0;
    int blankRunLength_ = 0;
    int clickHoldoff_ = 0;
    bool isAbruptGap_ = false;
    float fastEnvelope_ = 0;
    float slowEnvelope_ = 0;
};

}  // namespace orbitone
