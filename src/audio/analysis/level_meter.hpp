#pragma once

#include <array>
#include <vector>

#include "audio/analysis/peak_level.hpp"
#include "audio/analysis/power_spectrum.hpp"
#include "audio/analysis/settings.hpp"
#include "audio/analysis/signals.hpp"

namespace orbitone {

/// The levels of one step before gain, in dBFS.
struct BandLevels {
    float total = kSilenceDb;
    float bass = kSilenceDb;
    float mid = kSilenceDb;
    float treble = kSilenceDb;
};

/// Computes the level, bass, mid, treble, band, brightness and energy signals, and applies their gain. Not
/// thread-safe.
class LevelMeter {
public:
    LevelMeter();

    /// Call it once per step. Writes its results into `signals`.
    void update(const PowerSpectrum& spectrum, bool isAudible, const AnalysisSettings& settings,
                Signals& signals);

    [[nodiscard]] const BandLevels& getBandLevels() const { return bandLevels_; }
    /// The gain that normalises the samples to about full scale; 0 in silence.
    [[nodiscard]] float getSampleGain() const { return sampleGain_; }

    /// Whether every band has been well below its peak for 2 s.
    [[nodiscard]] bool isAttenuated() const { return isAttenuated_; }

private:
    struct Meter {
        Signal signal;
        float lowHz;
        float highHz;
        float typicalDb;  // this band's peak in typical music, relative to the broadband peak
        PeakLevel peak{kTicksPerSecond};
        float db = kSilenceDb;
        float value = 0;
    };

    void updateBrightness(bool isAudible);

    std::vector<Meter> meters_;  // level, bass, mid, treble, then the bands
    BandLevels bandLevels_;
    float sampleGain_ = 0;
    float brightness_ = 0;
    float energy_ = 0;
    bool isAttenuated_ = false;
};

}  // namespace orbitone
