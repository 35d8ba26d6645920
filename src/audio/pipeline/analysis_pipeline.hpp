#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "audio/analysis/audio_analyser.hpp"
#include "audio/io/audio_source.hpp"
#include "tempo/beat_clock.hpp"
#include "tempo/tracker_tempo_source.hpp"

namespace orbitone {

/// Turns audio into the signals of each tick, for live play, offline rendering and `analyze`. It connects the
/// analyser and the tempo sources to the beat clock. Functions that accept audio throw InputError for an
/// unsupported format. Not thread-safe.
class AnalysisPipeline {
public:
    explicit AnalysisPipeline(const AnalysisSettings& settings = {});

    void configure(const AnalysisSettings& settings) { analyser_.configure(settings); }
    void applyTempoCommand(TempoCommand command) { beatClock_.applyCommand(command); }
    /// While `source` is locked, it takes priority over the beat tracker. Tap tempo takes priority over both.
    void addTempoSource(std::shared_ptr<const TempoSource> source) {
        beatClock_.addSource(std::move(source));
    }

    /// Offline: runs one tick on the next samples of `source`, or on silence after its end. Every call must
    /// pass the same source.
    Signals tickFrom(AudioSource& source);

    /// Live: runs `tickCount` ticks on equal parts of `block`; with 0, the block counts toward the next tick.
    /// Before each tick, `beforeTick` receives the number of ticks that follow it.
    std::vector<Signals> tickFrom(const AudioBlock& block, int tickCount,
                                  const std::function<void(int ticksLate)>& beforeTick = {});

    /// The two halves of tickFrom(). They allocate only when `format` changes.
    void pushSamples(std::span<const float> interleaved, AudioFormat format);
    Signals tick();

    /// The impulses of the last tick, in time order. Valid until the next tick.
    [[nodiscard]] std::span<const ImpulseEvent> getImpulses() const { return impulses_; }
    [[nodiscard]] std::int64_t getTickCount() const { return analyser_.getTickCount(); }
    /// The largest finite sample magnitude so far, at most 1.
    [[nodiscard]] float getInputPeak() const { return inputPeak_; }

    /// The number of frames read from the offline source, without padding.
    [[nodiscard]] std::int64_t getSourceFrameCount() const { return sourceFrameCount_; }
    /// Whether the last tick of the offline source was padded.
    [[nodiscard]] bool hasSourceEnded() const { return hasSourceEnded_; }

private:
    AudioAnalyser analyser_;
    std::shared_ptr<TrackerTempoSource> trackerSource_ = std::make_shared<TrackerTempoSource>();
    BeatClock beatClock_{trackerSource_};
    std::vector<ImpulseEvent> impulses_;
    float inputPeak_ = 0;
    std::int64_t sourceFrameCount_ = 0;
    bool hasSourceEnded_ = false;
};

}  // namespace orbitone
