#include "audio/pipeline/analysis_pipeline.hpp"

#include <algorithm>
#include <cmath>

#include "core/tick.hpp"

namespace orbitone {

AnalysisPipeline::AnalysisPipeline(const AnalysisSettings& settings)
    : analyser_(AudioFormat().sampleRate, AudioFormat().channelCount) {
    configure(settings);
    impulses_.reserve(kSignalCount);
}

Signals AnalysisPipeline::tickFrom(AudioSource& source) {
    const AudioFormat format = source.getFormat();
    const auto getFirstFrame = [&](std::int64_t tickIndex) {
        return tickIndex * format.sampleRate / kTicksPerSecond;
    };
    std::vector<float> samples(
        format.toSampleCount(getFirstFrame(getTickCount() + 1) - getFirstFrame(getTickCount())));
    const std::size_t sampleCount = source.read(samples);
    sourceFrameCount_ += format.toFrameCount(sampleCount);
    hasSourceEnded_ = sampleCount < samples.size();
    pushSamples(samples, format);
    return tick();
}

std::vector<Signals> AnalysisPipeline::tickFrom(const AudioBlock& block, int tickCount,
                                                const std::function<void(int)>& beforeTick) {
    std::vector<Signals> ticks;
    std::span<const float> unread = block.samples;
    if (tickCount == 0) pushSamples(unread, block.format);
    for (int remainingTicks = tickCount; remainingTicks > 0; --remainingTicks) {
        const std::size_t sampleCount =
            block.format.toSampleCount(block.format.toFrameCount(unread.size()) / remainingTicks);
        pushSamples(unread.first(sampleCount), block.format);
        unread = unread.subspan(sampleCount);
        if (beforeTick) beforeTick(remainingTicks - 1);
        ticks.push_back(tick());
    }
    return ticks;
}

void AnalysisPipeline::pushSamples(std::span<const float> interleaved, AudioFormat format) {
    analyser_.setFormat(format.sampleRate, format.channelCount);
    for (const float sample : interleaved) {
        if (std::isfinite(sample)) inputPeak_ = std::clamp(std::abs(sample), inputPeak_, 1.0F);
    }
    analyser_.pushSamples(interleaved);
}

Signals AnalysisPipeline::tick() {
    const Seconds startTime = getTickCount() * kTickDuration;
    Signals signals = analyser_.tick();
    impulses_.assign_range(analyser_.getImpulses());
    if (const std::optional<Seconds> beatOffset = beatClock_.advance(signals)) {
        for (const Signal signal : {Signal::Beat, Signal::Bar}) {
            if (signals[signal] > 0) impulses_.push_back({signal, startTime + *beatOffset, signals[signal]});
        }
    }
    std::ranges::sort(impulses_, {},
                      [](const ImpulseEvent& event) { return std::pair(event.time, event.signal); });

    trackerSource_->update(analyser_.getBeatEstimate(), analyser_.getBeatEstimateAge(),
                           analyser_.isAudible());
    const AnalysisSettings& settings = analyser_.getSettings();
    beatClock_.synchronize(Seconds(settings.beatLeadMs / 1000.0), Seconds(settings.delayMs / 1000.0));
    return signals;
}

}  // namespace orbitone
