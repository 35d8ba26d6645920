#pragma once

#include <array>

#include "audio/analysis/feature_extractor.hpp"
#include "audio/analysis/power_spectrum.hpp"
#include "audio/analysis/signals.hpp"
#include "audio/analysis/temporal_conv_net.hpp"
#include "audio/analysis/units.hpp"

namespace orbitone {

/// Detects onsets, kicks, snares and hats. The network outputs the logit of each occurring in the last 30 ms;
/// a high logit triggers immediately, and a marginal one only if it persists. Not thread-safe.
class OnsetDetector {
public:
    static constexpr std::array kSignals{Signal::Onset, Signal::Kick, Signal::Snare, Signal::Hat};
    using Strengths = std::array<float, kSignals.size()>;

    OnsetDetector();

    /// Call it once per hop. Returns the strength of each of kSignals detected in this hop, and 0 for the
    /// others.
    Strengths update(const FeatureExtractor& features, const PowerSpectrum& spectrum, bool isAudible);

private:
    static constexpr float kConfidentLogit = 2;

    struct Trigger {
        int hopsSinceOnset = kHopsPerSecond;
        int pendingHops = 0;
        bool isArmed = true;
        float peakLogit = kConfidentLogit;
        float peakDb = kSilenceDb;
        float signatureDb = kSilenceDb;  // of recent onsets, relative to the broadband peak
    };

    TemporalConvNet network_;
    std::array<Trigger, kSignals.size()> triggers_{};
};

}  // namespace orbitone
