#include "offline/clip.hpp"

#include <cmath>

#include "core/error.hpp"
#include "core/log.hpp"

namespace orbitone {
namespace {

constexpr double kBeatsPerBar = 4;
constexpr double kDefaultTempo = 120;
constexpr Seconds kWarmUpDuration = 6s;  // for the particles and the beat tracker to converge
constexpr Seconds kTempoAnalysisDuration = 24s;

struct LoopTiming {
    std::optional<double> tempo;
    std::optional<Seconds> downbeatTime;  // the first after kWarmUpDuration
};

/// The tempo is the confidence-weighted median of the estimates after `startTime`.
LoopTiming estimateLoopTiming(RenderSource& source, Seconds startTime) {
    std::vector<std::pair<double, double>> weightedTempos;
    double totalConfidence = 0;
    LoopTiming timing;
    source.forEachTickSignals(startTime + kTempoAnalysisDuration, [&](Seconds time, const Signals& signals) {
        if (time < startTime) return;
        weightedTempos.emplace_back(signals[Signal::Tempo], signals[Signal::Confidence]);
        totalConfidence += signals[Signal::Confidence];
        const bool isInSearchWindow = time >= kWarmUpDuration && time < 2 * kWarmUpDuration;
        if (!timing.downbeatTime && isInSearchWindow && signals[Signal::Bar] > 0) timing.downbeatTime = time;
    });
    std::ranges::sort(weightedTempos);
    double cumulativeWeight = 0;
    for (const auto& [tempo, weight] : weightedTempos) {
        cumulativeWeight += weight;
        if (totalConfidence < 1 || cumulativeWeight < totalConfidence / 2 || tempo < 20) continue;
        constexpr double kRoundingTolerance = 0.25;  // most loop-based music has an integer tempo
        timing.tempo = std::abs(tempo - std::round(tempo)) < kRoundingTolerance ? std::round(tempo) : tempo;
        break;
    }
    return timing;
}

Clip selectLoop(const RenderOptions& options, RenderSource& source) {
    const FrameRate rate = source.getFrameRate();
    const auto toFrameCount = [&](Seconds time) {
        return std::llround(time.count() * rate.getFramesPerSecond());
    };
    const LoopTiming timing = estimateLoopTiming(source, options.start.value_or(0s));
    const double tempo = options.loopTempo.value_or(timing.tempo.value_or(kDefaultTempo));
    const Seconds barDuration(kBeatsPerBar * 60 / tempo);

    Clip clip{
        .firstFrame = toFrameCount(options.start.value_or(timing.downbeatTime.value_or(kWarmUpDuration))),
        .frameCount = std::max(toFrameCount(options.loopBarCount * barDuration), 2LL)};
    clip.crossfadeFrameCount = std::clamp<std::int64_t>(toFrameCount(barDuration), 1, clip.frameCount / 2);
    if (!source.isUnbounded()) {
        const std::int64_t maxFirstFrame =
            toFrameCount(source.getDuration().value_or(0s)) - clip.frameCount - clip.crossfadeFrameCount;
        if (maxFirstFrame < (options.start ? clip.firstFrame : 0)) {
            throw InputError(
                "the take is too short: --loop and its crossfade require {:.1f} s from the start time",
                rate.getPresentationTime(clip.frameCount + clip.crossfadeFrameCount).count());
        }
        clip.firstFrame = std::min(clip.firstFrame, maxFirstFrame);
    }
    logMessage("looping {} bars at {:.5g} BPM{} from {:.2f} s", options.loopBarCount, tempo,
               options.loopTempo || timing.tempo ? "" : " (no tempo was detected; set it with --bpm)",
               rate.getPresentationTime(clip.firstFrame).count());
    return clip;
}

}  // namespace

Clip selectClip(const RenderOptions& options, RenderSource& source) {
    if (options.loopBarCount > 0) return selectLoop(options, source);
    const FrameRate rate = source.getFrameRate();
    Clip clip{.firstFrame = std::llround(options.start.value_or(0s).count() * rate.getFramesPerSecond()),
              .frameCount = FrameRange{}.end};
    if (options.output.duration)
        clip.frameCount = std::max<std::int64_t>(rate.countFramesIn(*options.output.duration), 1);
    if (options.output.duration && source.isUnbounded()) return clip;

    if (const std::optional<Seconds> duration = source.getDuration()) {
        const std::int64_t remainingFrameCount =
            std::max<std::int64_t>(rate.countFramesIn(*duration), 1) - clip.firstFrame;
        if (remainingFrameCount < 1)
            throw InputError("--start is after the end of the input, at {:.2f} s", duration->count());
        clip.frameCount = std::min(clip.frameCount, remainingFrameCount);
    } else {
        clip.frameCount = options.range.value_or(FrameRange{}).end;
        if (clip.frameCount == FrameRange{}.end)
            throw InputError("the input '{}' has no duration, so --duration is required",
                             options.run.input.value_or(""));
    }
    return clip;
}

}  // namespace orbitone
