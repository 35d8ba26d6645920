#pragma once

#include "audio/analysis/level_meter.hpp"
#include "audio/analysis/sliding_window.hpp"
#include "audio/analysis/units.hpp"

namespace orbitone {

/// Detects a build-up (mid and treble levels that rise for seconds while the bass does not) and a drop (the
/// bass returning at full level after an absence). Not thread-safe.
class DropDetector {
public:
    /// Call it once per step. Returns the strength of a drop detected in this step, or 0.
    float update(const BandLevels& levels, bool isAudible);

    [[nodiscard]] float getBuildup() const { return buildup_; }

private:
    /// Measures the rise of a level over the last few seconds.
    struct Trend {
        float inputDb = kSilenceDb;
        float fastDb = kSilenceDb;
        float slowDb = kSilenceDb;

        float update(float db, bool restart);
    };

    Trend upperTrend_;
    Trend bassTrend_;
    SlidingWindow<float> bassDb_{8, kSilenceDb};
    SlidingMaximum earlierBassPeak_{90, kSilenceDb};
    float peakDb_ = kSilenceDb;
    float activeSeconds_ = 0;  // of audio, since its start or the last drop
    float buildup_ = 0;
};

}  // namespace orbitone
