#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "audio/analysis/hop_processor.hpp"
#include "audio/analysis/settings.hpp"
#include "audio/analysis/signals.hpp"
#include "audio/analysis/sliding_window.hpp"
#include "core/time.hpp"

namespace orbitone {

/// An impulse signal's event. `time` is from the start of the first tick to the detection, or to a predicted
/// beat.
struct ImpulseEvent {
    Signal signal = Signal::Onset;
    Seconds time{};
    double strength = 0;

    bool operator==(const ImpulseEvent&) const = default;
};

/// Causal audio analysis at the tick rate. It computes every signal except those from Signal::Beat to
/// Signal::Confidence, which a beat clock derives from getBeatEstimate(). Only construction and a change of
/// format allocate. Not thread-safe.
class AudioAnalyser {
public:
    /// Throws InputError for an unsupported format.
    AudioAnalyser(int sampleRate, int channelCount);

    /// Sets the format of later samples. The clocks, gain and tempo are kept. Throws as the constructor does.
    void setFormat(int sampleRate, int channelCount) { hopProcessor_.setFormat(sampleRate, channelCount); }
    /// Clamps each setting to its range.
    void configure(const AnalysisSettings& settings);

    /// Accepts any number of samples; the results do not depend on the block size.
    void pushSamples(std::span<const float> interleaved);

    /// The signals of the samples since the previous call. Call it once per tick, even with no samples.
    Signals tick();

    /// The impulses of the last tick, unordered. Valid until the next tick.
    [[nodiscard]] std::span<const ImpulseEvent> getImpulses() const { return impulses_; }
    [[nodiscard]] std::int64_t getTickCount() const { return tickCount_; }
    [[nodiscard]] const AnalysisSettings& getSettings() const { return settings_; }

    /// The delay setting does not apply to these three.
    [[nodiscard]] bool isAudible() const { return hopProcessor_.isAudible(); }
    [[nodiscard]] const BeatEstimate& getBeatEstimate() const { return hopProcessor_.getBeatEstimate(); }
    [[nodiscard]] Seconds getBeatEstimateAge() const {
        return hopProcessor_.getBeatEstimateAge() + unfilledTickCount_ * kTickDuration;
    }

private:
    void fillLostInput();
    Signals applyDelay(const AnalysisFrame& frame);
    void advanceClocks(Signals& signals);

    HopProcessor hopProcessor_;
    AnalysisSettings settings_;
    SlidingWindow<AnalysisFrame> delayLine_;
    std::size_t delayedTickCount_ = 0;  // frames in `delayLine_` whose impulses are not yet emitted
    std::array<double, kSignalCount> clocks_{};
    std::vector<ImpulseEvent> impulses_;
    std::int64_t tickCount_ = 0;
    bool hasNewSamples_ = false;
    int emptyTickCount_ = 0;
    int unfilledTickCount_ = 0;  // empty ticks that are not yet replaced by silence
};

}  // namespace orbitone
