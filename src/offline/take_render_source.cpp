#include <cmath>
#include <deque>

#include "audio/io/offset_audio_source.hpp"
#include "audio/io/stereo_mixer.hpp"
#include "core/deflate.hpp"
#include "core/format.hpp"
#include "core/interrupt.hpp"
#include "core/log.hpp"
#include "core/text.hpp"
#include "core/tick.hpp"
#include "offline/render_source.hpp"
#include "preset/analysis_settings.hpp"
#include "preset/preset_parser.hpp"
#include "take/take_audio.hpp"
#include "take/take_reader.hpp"
#include "video/output/frame_index_mapper.hpp"

namespace orbitone {
namespace {

struct ReplayConfig {
    std::filesystem::path path;
    ReplayOverrides changes;
    TakeSummary summary;
    /// Reproduces the live frame times and dropped frames, so that the output matches the recording.
    bool replaysFrameTiming = false;
};

ParameterId getAssignedId(const std::string& assignment) { return findAssignedParameter(assignment).id; }

/// The first tick whose trails are still visible at `clockTime`. Pauses and parameter changes affect the
/// decay, so this replays the scene state, which is cheap without the particles.
std::int64_t findFirstVisibleTick(const ReplayConfig& replay, Seconds clockTime) {
    constexpr double kInvisibleDecayExponent = 12;
    TakeReader reader(replay.path, replay.changes);
    SceneState sceneState = reader.getHeader().snapshot->scene;
    std::deque<std::pair<std::int64_t, double>> visibleTicks;  // tick index, cumulative decay exponent
    std::int64_t tickCount = reader.getHeader().snapshot->engine.tickCount;
    double decayExponent = 0;
    for (auto step = reader.readNextStep(); step && step->wallTime < clockTime;
         step = reader.readNextStep()) {
        for (const TakeTick& tick : step->ticks) {
            sceneState.tick(tick.input);
            ++tickCount;
            if (sceneState.getGlobalControls().isPaused) continue;
            decayExponent +=
                std::min(kTickSeconds / sceneState.getLayer().getTransition().getBlendedValue("post.trails"),
                         kInvisibleDecayExponent);
            visibleTicks.emplace_back(tickCount - 1, decayExponent);
            while (visibleTicks.size() > 2 &&
                   decayExponent - visibleTicks[2].second > kInvisibleDecayExponent)
                visibleTicks.pop_front();
        }
    }
    return visibleTicks.empty() ? 0 : visibleTicks.front().first;
}

class TakePlayer final : public OfflinePlayer {
public:
    TakePlayer(const EngineSettings& settings, const ReplayConfig& replay)
        : OfflinePlayer(settings, replay.summary.playedPresets),
          replay_(replay),
          reader_(replay.path, replay.changes),
          indexMapper_(replay.summary.start.frameRate) {
        // Uses this reader's snapshot, since its events compare presets by address.
        const TakeHeader& header = reader_.getHeader();
        // Any other override may require shader variants that the live show did not compile.
        const auto setsFlashLimit = [](ParameterId id) { return id == ParameterId("safety.flash_limit"); };
        if (std::ranges::all_of(replay.changes.assignments, setsFlashLimit, getAssignedId))
            getMutableRunner().getEngine().restrictShaderVariants(header.shaderVariants);
        StripReader strips(replay.path);
        getMutableRunner().restore(*header.snapshot, [&] { return strips.readNext(); });
        stepEndTick_ = getRunner().getTickCount();
        if (stepEndTick_ > 0)
            step_ = {.wallTime = replay.summary.start.wallTime,
                     .simulationTime = header.snapshot->engine.lastRenderTime};
    }

    void setFirstFrameTime(Seconds time) override {
        firstTrailTick_ = findFirstVisibleTick(replay_, replay_.summary.start.wallTime + time);
    }

    const gl::RenderTarget& renderAt(Seconds time) override {
        throwIfInterrupted();
        const Seconds clockTime = replay_.summary.start.wallTime + time;
        const std::int64_t frameIndex =
            std::llround(time.count() * replay_.summary.start.frameRate.getFramesPerSecond());
        const auto isBehind = [&] {
            return replay_.replaysFrameTiming ? frameIndex_ < frameIndex
                                              : !isInTake_ || step_.wallTime < clockTime;
        };
        while (isBehind() && advanceStep()) reportPrerollProgress(clockTime - step_.wallTime);

        if (replay_.replaysFrameTiming && frameIndex_ == frameIndex) {
            runTicksUntil(stepEndTick_);
            return getMutableRunner().render(step_.simulationTime);
        }
        const double tickPosition = getTickPosition(clockTime);
        runTicksUntil(getRequiredTickCount(tickPosition));
        return getMutableRunner().render(tickPosition * kTickDuration, TrailMode::Skip);
    }

private:
    /// The number of ticks dropped live, to stay in sync with the audio, by the end of this step.
    [[nodiscard]] double getDroppedTickCount() const {
        return std::ceil(step_.wallTime.count() * kTicksPerSecond) - static_cast<double>(stepEndTick_);
    }

    /// The simulation time in ticks at `clockTime`. Dropped ticks are spread evenly across the step.
    [[nodiscard]] double getTickPosition(Seconds clockTime) const {
        const double stepFraction =
            clockTime < step_.wallTime && previousClockTime_ < step_.wallTime
                ? (clockTime - previousClockTime_) / (step_.wallTime - previousClockTime_)
                : 1;
        const double tickPosition =
            replay_.replaysFrameTiming
                ? std::lerp(previousRenderTime_.count(), step_.simulationTime.count(), stepFraction) *
                      kTicksPerSecond
                : clockTime.count() * kTicksPerSecond -
                      std::lerp(previousDroppedTickCount_, getDroppedTickCount(), stepFraction);
        return std::clamp(tickPosition, static_cast<double>(getRunner().getTickCount() - 1),
                          static_cast<double>(stepEndTick_));
    }

    bool advanceStep() {
        std::optional<TakeStep> next = reader_.readNextStep();
        if (!next) return false;
        runTicksUntil(stepEndTick_);
        previousClockTime_ = step_.wallTime;
        previousRenderTime_ = step_.simulationTime;
        previousDroppedTickCount_ = getDroppedTickCount();
        step_ = std::move(*next);
        stepEndTick_ += std::ssize(step_.ticks);
        isInTake_ = reader_.getStart().has_value();
        if (!replay_.replaysFrameTiming) return true;

        const TakeStart& start = replay_.summary.start;
        if (isInTake_)
            frameIndex_ = indexMapper_.assignFrameIndex(step_.wallTime - start.wallTime).value_or(-1);
        getMutableRunner().resize(isInTake_ ? start.size : step_.size);
        getMutableRunner().setQualityScale({.simulatedFraction = step_.simulatedFraction});
        return true;
    }

    void runTicksUntil(std::int64_t tickCount) {
        for (std::int64_t tickIndex = getRunner().getTickCount(); tickIndex < tickCount; ++tickIndex) {
            throwIfInterrupted();
            const TakeTick& tick = step_.ticks.end()[tickIndex - stepEndTick_];
            const bool skipsTrails =
                tickIndex < firstTrailTick_ || (replay_.replaysFrameTiming && tick.skippedTrails);
            if (tick.followsSnapshot) getMutableRunner().getEngine().markSnapshot();
            getMutableRunner().tick(tick.input, skipsTrails ? TrailMode::Skip : TrailMode::Draw);
        }
    }

    const ReplayConfig& replay_;
    TakeReader reader_;
    FrameIndexMapper indexMapper_;
    TakeStep step_;
    std::int64_t stepEndTick_ = 0;
    std::int64_t frameIndex_ = -1;  // the recorded frame index of this step, or -1
    bool isInTake_ = false;
    Seconds previousClockTime_{};
    Seconds previousRenderTime_{};
    double previousDroppedTickCount_ = 0;
    std::int64_t firstTrailTick_ = 0;
};

class TakeRenderSource final : public RenderSource {
public:
    explicit TakeRenderSource(const RenderOptions& options)
        : options_(options),
          replay_{options.takePath.value(),
                  {options.run.overrides, options.run.particleCount, options.run.seed}} {
        TakeSummary& take = replay_.summary = summarizeTake(replay_.path, replay_.changes);
        if (take.isTruncated)
            logMessage("{} is truncated or corrupt; replaying up to {}", *options.takePath,
                       formatDuration(take.duration));
        if (!take.corruptionTimes.empty()) {
            logMessage("{} has {} corrupt section(s), the first at {}; replaying the intact sections",
                       *options.takePath, take.corruptionTimes.size(),
                       formatDuration(take.corruptionTimes.front()));
        }
        if (!take.unknownNames.empty())
            logMessage("ignoring names that this version does not support: {}",
                       joinStrings(take.unknownNames, ", "));

        options_.run.size = options.run.size.value_or(take.start.size);
        options_.output.rate = options.output.rate.value_or(take.start.frameRate);
        options_.run.particleCount = options.run.particleCount.value_or(take.header.particleCount);
        options_.run.seed = take.header.seed;
        if (!options.run.renderer && take.header.renderer == "points")
            options_.run.renderer = RendererChoice::Points;
        const bool matchesLiveSettings = options_.run.size == take.start.size &&
                                         options_.output.rate == take.start.frameRate &&
                                         options_.run.particleCount == take.header.particleCount;
        const bool requiresEvenTiming = options.smooth || options.subframeCount > 1 ||
                                        options.supersampleFactor > 1 || options.loopBarCount > 0;
        replay_.replaysFrameTiming = take.start.hasRecording && matchesLiveSettings && !requiresEvenTiming;
    }

    [[nodiscard]] Size getSize() const override { return options_.run.size.value_or(Size{}); }
    [[nodiscard]] FrameRate getFrameRate() const override {
        return options_.output.rate.value_or(FrameRate{});
    }
    [[nodiscard]] std::filesystem::path getInputPath() const override { return replay_.path; }
    [[nodiscard]] const std::vector<PresetPtr>& getSetList() const override {
        return replay_.summary.header.setList;
    }
    [[nodiscard]] bool isUnbounded() const override { return false; }
    std::optional<Seconds> getDuration() override { return replay_.summary.duration; }

    [[nodiscard]] std::string getSettingsTag() const override {
        return formatText("take={:08x} set={:08x} smooth={} {}", replay_.summary.digest,
                          computeCrc32(joinStrings(options_.run.overrides, "\n")),
                          !replay_.replaysFrameTiming,
                          formatEngineSettingsTag(getEngineSettings(), replay_.summary.header.setList));
    }

    void forEachTickSignals(Seconds endTime, const SignalCallback& callback) override {
        TakeReader reader(replay_.path, replay_.changes);
        const Seconds start = replay_.summary.start.wallTime;
        for (auto step = reader.readNextStep(); step && step->wallTime - start < endTime;
             step = reader.readNextStep()) {
            for (const TakeTick& tick : step->ticks) callback(step->wallTime - start, tick.input.signals);
        }
    }

    std::unique_ptr<AudioSource> openAudio(Seconds startTime) override {
        // A stereo take was already mixed with the live `audio.channel`, so only --set selects a channel
        // again.
        const AudioFormat format = replay_.summary.start.audioFormat;
        const bool selectsChannel =
            format.channelCount > 2 ||
            std::ranges::contains(options_.run.overrides, ParameterId("audio.channel"), getAssignedId);
        const int channel =
            selectsChannel ? getAnalysisSettings(replay_.summary.header.setList.front()->values).channel : 0;
        return std::make_unique<OffsetAudioSource>(
            mixToStereo(std::make_unique<TakeAudioSource>(replay_.path, format), channel), startTime, false);
    }

    std::unique_ptr<OfflinePlayer> createPlayer() override {
        return std::make_unique<TakePlayer>(getEngineSettings(), replay_);
    }

private:
    [[nodiscard]] EngineSettings getEngineSettings() const {
        const TakeHeader& header = replay_.summary.header;
        EngineSettings engineSettings = makeRenderEngineSettings(
            options_, header.setList, replay_.replaysFrameTiming ? header.size : getSize());
        engineSettings.acceptsEdits = true;  // as in live mode; other shader variants would round differently
        engineSettings.growsParticles =
            header.growsParticles && (replay_.replaysFrameTiming || !replay_.changes.particleCount);
        return engineSettings;
    }

    RenderOptions options_;
    ReplayConfig replay_;
};

}  // namespace

std::unique_ptr<RenderSource> createTakeRenderSource(const RenderOptions& options) {
    return std::make_unique<TakeRenderSource>(options);
}

}  // namespace orbitone
