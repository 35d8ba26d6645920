#pragma once

#include "offline/render_options.hpp"
#include "runner/show_runner.hpp"

namespace orbitone {

/// Plays a RenderSource forward in time. GL thread only.
class OfflinePlayer {
public:
    OfflinePlayer(const EngineSettings& settings, const std::vector<PresetPtr>& setList)
        : runner_(settings, setList) {}
    virtual ~OfflinePlayer() = default;

    /// Declares that no frame before `time` will be requested, for a player that looks ahead to skip
    /// rendering.
    virtual void setFirstFrameTime(Seconds /*time*/) {}

    /// `time` must not decrease between calls. Throws InterruptedError.
    virtual const gl::RenderTarget& renderAt(Seconds time) = 0;

    [[nodiscard]] const ShowRunner& getRunner() const { return runner_; }

protected:
    ShowRunner& getMutableRunner() { return runner_; }
    /// The number of ticks that must have run to render the time `tickPosition`.
    static std::int64_t getRequiredTickCount(double tickPosition);
    static void reportPrerollProgress(Seconds remainingTime);

private:
    ShowRunner runner_;
};

/// The input of an offline render: presets and audio, or a take. Not thread-safe.
class RenderSource {
public:
    using SignalCallback = std::function<void(Seconds time, const Signals&)>;

    RenderSource() = default;
    RenderSource(const RenderSource&) = delete;
    RenderSource& operator=(const RenderSource&) = delete;
    virtual ~RenderSource() = default;

    [[nodiscard]] virtual Size getSize() const = 0;
    [[nodiscard]] virtual FrameRate getFrameRate() const = 0;
    [[nodiscard]] virtual const std::vector<PresetPtr>& getSetList() const = 0;
    /// The input file, or an empty path.
    [[nodiscard]] virtual std::filesystem::path getInputPath() const = 0;

    /// The duration, or nullopt if the input has none.
    virtual std::optional<Seconds> getDuration() = 0;
    /// Whether playback can continue past that duration.
    [[nodiscard]] virtual bool isUnbounded() const = 0;

    /// Space-separated `KEY=VALUE` pairs that change whenever the rendered frames would.
    [[nodiscard]] virtual std::string getSettingsTag() const = 0;

    /// Calls `callback` with the signals of each tick up to `endTime`, without rendering.
    virtual void forEachTickSignals(Seconds endTime, const SignalCallback& callback) = 0;
    /// Returns null if the source has no audio.
    virtual std::unique_ptr<AudioSource> openAudio(Seconds startTime) = 0;
    virtual std::unique_ptr<OfflinePlayer> createPlayer() = 0;
};

/// Both throw InputError for an invalid input.
std::unique_ptr<RenderSource> createAudioRenderSource(const RenderOptions& options);
std::unique_ptr<RenderSource> createTakeRenderSource(const RenderOptions& options);

/// The engine settings for an output of `outputSize` before supersampling.
EngineSettings makeRenderEngineSettings(const RenderOptions& options, const std::vector<PresetPtr>& setList,
                                        Size outputSize);

/// The part of the settings tag that all sources share.
std::string formatEngineSettingsTag(const EngineSettings& settings, const std::vector<PresetPtr>& setList);

}  // namespace orbitone
