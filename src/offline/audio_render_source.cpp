#include "offline/render_source.hpp"

#include "audio/io/audio_file.hpp"
#include "audio/io/audio_input.hpp"
#include "audio/io/audio_source_utils.hpp"
#include "audio/io/demo_track.hpp"
#include "audio/io/offset_audio_source.hpp"
#include "audio/io/stereo_mixer.hpp"
#include "core/deflate.hpp"
#include "core/format.hpp"
#include "core/interrupt.hpp"
#include "core/tick.hpp"
#include "platform/atomic_file.hpp"
#include "platform/file.hpp"
#include "preset/analysis_settings.hpp"
#include "preset/preset_library.hpp"

namespace orbitone {
namespace {

std::vector<PresetPtr> loadRenderSetList(const RunOptions& options) {
    if (options.presets.empty()) return {loadPreset(std::string(kDefaultPreset), options.overrides)};
    std::vector<PresetPtr> setList;
    setList.reserve(options.presets.size());
    for (const std::string& name : options.presets) setList.push_back(loadPreset(name, options.overrides));
    return setList;
}

class AudioDrivenPlayer final : public OfflinePlayer {
public:
    AudioDrivenPlayer(const EngineSettings& settings, const std::vector<PresetPtr>& setList,
                      std::unique_ptr<AudioSource> source)
        : OfflinePlayer(settings, setList), source_(std::move(source)) {}

    const gl::RenderTarget& renderAt(Seconds time) override {
        throwIfInterrupted();
        while (getRunner().getTickCount() < getRequiredTickCount(time.count() * kTicksPerSecond)) {
            throwIfInterrupted();
            const Seconds remainingTime = time - (getRunner().getTickCount() + 1) * kTickDuration;
            reportPrerollProgress(remainingTime);
            getMutableRunner().tickFromSource(
                *source_, remainingTime > getRunner().getEngine().getPrerollDuration() ? TrailMode::Skip
                                                                                       : TrailMode::Draw);
        }
        return getMutableRunner().render(time);
    }

private:
    std::unique_ptr<AudioSource> source_;
};

class AudioRenderSource final : public RenderSource {
public:
    explicit AudioRenderSource(const RenderOptions& options)
        : options_(options),
          setList_(loadRenderSetList(options.run)),
          input_(parseAudioInput(options.run.input.value_or("demo"), MissingDevicePolicy::Reject)) {
        if (input_.kind == AudioInput::Kind::Device && (options.resume || options.loopBarCount > 0))
            throw InputError(
                "--resume and --loop require a repeatable --input, such as a file, not a device");
    }

    [[nodiscard]] Size getSize() const override { return options_.run.size.value_or(kDefaultOutputSize); }
    [[nodiscard]] FrameRate getFrameRate() const override {
        return options_.output.rate.value_or(FrameRate{});
    }
    [[nodiscard]] std::filesystem::path getInputPath() const override { return input_.getFilePath(); }
    [[nodiscard]] const std::vector<PresetPtr>& getSetList() const override { return setList_; }
    [[nodiscard]] bool isUnbounded() const override { return true; }

    std::optional<Seconds> getDuration() override {
        if (input_.kind == AudioInput::Kind::Demo) return DemoTrack::kDuration;
        if (input_.kind == AudioInput::Kind::File) return measureDuration(*openOfflineSource(input_, 0s));
        return std::nullopt;
    }

    [[nodiscard]] std::string getSettingsTag() const override {
        std::uint32_t inputChecksum = 0;
        if (getInputPath().empty()) {
            inputChecksum = computeCrc32(input_.name);
        } else {
            File::open(getInputPath()).forEachChunk([&](std::string_view chunk) {
                inputChecksum = computeCrc32(chunk, inputChecksum);
            });
        }
        return formatText("input={:08x} {}", inputChecksum,
                          formatEngineSettingsTag(getEngineSettings(), setList_));
    }

    void forEachTickSignals(Seconds endTime, const SignalCallback& callback) override {
        const std::unique_ptr<AudioSource> source = openSource();
        AnalysisPipeline pipeline(getAnalysisSettings(setList_.front()->values));
        while (pipeline.getTickCount() * kTickDuration < endTime) {
            throwIfInterrupted();
            const Signals signals = pipeline.tickFrom(*source);
            callback(pipeline.getTickCount() * kTickDuration, signals);
        }
    }

    std::unique_ptr<AudioSource> openAudio(Seconds startTime) override {
        if (input_.kind == AudioInput::Kind::None) return nullptr;
        // Mixing precedes the offset, so that the mixer's gain does not depend on `startTime`.
        const int channel = getAnalysisSettings(setList_.front()->values).channel;
        return std::make_unique<OffsetAudioSource>(mixToStereo(openSource(), channel), startTime, false);
    }

    std::unique_ptr<OfflinePlayer> createPlayer() override {
        return std::make_unique<AudioDrivenPlayer>(getEngineSettings(), setList_, openSource());
    }

private:
    [[nodiscard]] EngineSettings getEngineSettings() const {
        return makeRenderEngineSettings(options_, setList_, getSize());
    }

    std::unique_ptr<AudioSource> openSource() {
        std::unique_ptr<AudioSource> source = input_.kind == AudioInput::Kind::Device
                                                  ? std::make_unique<AudioFile>(captureDevice())
                                                  : openOfflineSource(input_, 0s);
        return std::make_unique<OffsetAudioSource>(std::move(source), 0s, options_.loopBarCount > 0);
    }

    /// Captures the device once, for the duration of the render, and returns the temporary file.
    const std::filesystem::path& captureDevice() {
        if (!capturedFile_) {
            const Seconds duration = options_.output.duration
                                         ? *options_.output.duration
                                         : getFrameRate().getPresentationTime(options_.range.value().end);
            const Seconds captureDuration =
                options_.start.value_or(0s) + duration + getFrameRate().getPresentationTime(1);
            capturedFile_.emplace(std::filesystem::temp_directory_path() / "");
            saveAudio(*openOfflineSource(input_, captureDuration), captureDuration,
                      capturedFile_->getTemporaryPath());
        }
        return capturedFile_->getTemporaryPath();
    }

    RenderOptions options_;
    std::vector<PresetPtr> setList_;
    AudioInput input_;
    std::optional<PendingFile> capturedFile_;
};

}  // namespace

std::unique_ptr<RenderSource> createAudioRenderSource(const RenderOptions& options) {
    return std::make_unique<AudioRenderSource>(options);
}

}  // namespace orbitone
