#pragma once

#include <array>
#include <span>

#include "audio/analysis/beat_tracker.hpp"
#include "audio/analysis/drop_detector.hpp"
#include "audio/analysis/feature_extractor.hpp"
#include "audio/analysis/level_meter.hpp"
#include "audio/analysis/onset_detector.hpp"
#include "audio/analysis/silence_gate.hpp"
#include "audio/analysis/stft_front_end.hpp"
#include "audio/analysis/temporal_conv_net.hpp"
#include "core/time.hpp"

namespace orbitone {

inline constexpr std::array kDetectedOnsets{Signal::Drop, Signal::Onset, Signal::Kick, Signal::Snare,
                                            Signal::Hat};

/// The levels and onsets of one tick.
struct AnalysisFrame {
    Signals signals;
    std::array<Seconds, kDetectedOnsets.size()> onsetTimes{};  // detection time, from the start of the tick
};

/// The stage of the analyser that is clocked by the audio, one hop at a time, independently of ticks. Not
/// thread-safe.
class HopProcessor {
public:
    HopProcessor(int sampleRate, int channelCount);

    void setFormat(int sampleRate, int channelCount);
    void pushSamples(std::span<const float> interleaved, const AnalysisSettings& settings);
    /// Processes one step of silence in place of missing input.
    void pushSilence(const AnalysisSettings& settings);

    /// Returns the current levels, and the onsets since the previous call.
    AnalysisFrame readFrame();

    [[nodiscard]] bool isAudible() const { return gate_.isOpen(); }
    [[nodiscard]] const BeatEstimate& getBeatEstimate() const { return tracker_.getEstimate(); }
    /// The duration of audio processed since getBeatEstimate() was computed.
    [[nodiscard]] Seconds getBeatEstimateAge() const { return hopsSinceStep_ * Seconds(kHopSeconds); }

private:
    void processHop(const AnalysisSettings& settings);
    void processStep(const AnalysisSettings& settings);
    void recordOnset(Signal signal, float strength);

    StftFrontEnd frontEnd_;
    SilenceGate gate_;
    FeatureExtractor features_;
    OnsetDetector onsets_;
    LevelMeter levels_;
    DropDetector drops_;
    TemporalConvNet beatNetwork_;
    BeatTracker tracker_;
    AnalysisFrame frame_;
    int hopsSinceRead_ = 0;
    int hopsSinceStep_ = 0;
};

}  // namespace orbitone
