#include "live/live_session.hpp"

#include "audio/io/audio_capture.hpp"
#include "control/keys.hpp"
#include "core/interrupt.hpp"
#include "core/log.hpp"
#include "core/log_buffer.hpp"
#include "core/tick.hpp"
#include "gpu/context.hpp"
#include "gpu/workarounds.hpp"
#include "platform/heap.hpp"
#include "platform/system_info.hpp"
#include "runner/graphics_info.hpp"
#include "runner/stats.hpp"

namespace orbitone {
namespace {

EngineSettings makeLiveEngineSettings(const LiveOptions& options, const std::vector<PresetPtr>& setList,
                                      std::optional<Size> windowSize) {
    const Size size = options.run.size.value_or(windowSize.value_or(Window::kDefaultSize));
    EngineSettings settings = makeEngineSettings(options.run, setList, size, options.output.pixelFormat);
    settings.acceptsEdits = true;
    settings.growsParticles = !options.run.particleCount;
    return settings;
}

}  // namespace

LiveSession::LiveSession(const LiveOptions& options, const std::vector<PresetPtr>& setList, Clock& clock)
    : options_(options),
      clock_(clock),
      settingsFile_(getConfigDirectory(), resolveEndpointName),
      settings_(settingsFile_.getLoadedSettings()),
      remote_({options.midi, options.osc, options.oscOut}, settings_),
      display_(options, settings_),
      runner_(makeLiveEngineSettings(options, setList, display_.getOutputSize()), setList),
      output_(options, runner_),
      tickRunner_(runner_, clock, [this](int ticksLate) { remote_.updateMidiClock(ticksLate); }),
      quality_(runner_, options.run.size, options.adaptiveQualityRate),
      editor_(setList, options.run.overrides),
      dispatcher_(editor_, settings_, [this](const SessionCommand& command) {
          std::visit([this](const auto& alternative) { execute(alternative); }, command);
      }) {
    logMessage("GPU: {}", formatGraphicsInfo(runner_.getEngine().getRendererName()));
    if (!settingsFile_.getErrorMessage().empty()) logLine(settingsFile_.getErrorMessage());
    runner_.getAnalysis().addTempoSource(remote_.getMidiClock());
}

void LiveSession::run(const std::optional<AudioInput>& input) {
    StatsFile statsFile(options_.run.statsPath);
    // Drivers finish compiling shaders in the first frame, so render it before audio starts.
    runner_.tick({.events = makeRestoreEvents(settings_, options_.run.overrides)});
    const gl::RenderTarget& firstFrame = runner_.render(kTickDuration);
    captureState();
    display_.getPanel().presentFrame(state_, firstFrame);

    input_.emplace(input.value_or(AudioInput{.name = settings_.audioInput}));
    output_.startConfiguredOutputs(input_->read(0s).format);
    finish(runFrameLoop(clock_, *this, options_.output.duration), statsFile);
}

bool LiveSession::processInput(Seconds time) {
    state_.time = time;
    tickRunner_.beginFrame(time, getRefreshRate());
    audioBlock_ = input_->read(time);
    output_.addAudio(audioBlock_, time);

    std::vector<Command> commands =
        display_.getPanel().pollCommands(output_.isRecording() || output_.isRecordingTake());
    if (tickRunner_.willTick()) commands.append_range(remote_.pollCommands(state_));
    for (Command& command : commands) dispatcher_.dispatch(std::move(command));
    return !isQuitRequested_ && getInterruptSignal() == 0;
}

void LiveSession::renderFrame(Seconds time) {
    quality_.prepareFrame(display_.getOutputSize(), output_.isRecording());
    std::vector<SceneEvent> events;
    if (tickRunner_.willTick())
        events = dispatcher_.collectEvents(runner_.getSceneState(), time, display_.getPanel().isDragging());

    const std::vector<Signals> ticks = tickRunner_.analyseAudio(audioBlock_);
    state_.meters.pushSamples(audioBlock_.samples);
    for (const Signals& signals : ticks) {
        remote_.sendSignals(signals);
        state_.meters.pushSignals(signals);
        state_.signals = signals;
    }
    const gl::RenderTarget& frame = tickRunner_.renderFrame(ticks, std::move(events));
    quality_.updateStatus();
    output_.addFrame(frame, time);
    captureState();

    if (gl::getWorkarounds().finishBeforePresent) glFinish();
    const Seconds presentStart = clock_.getTime();
    display_.getPanel().presentFrame(state_, frame);
    presentTimes_.addFrame(clock_.getTime() - presentStart);
    runPeriodicTasks(time);
}

void LiveSession::endFrame(Seconds frameTime) {
    state_.meters.pushFrameTime(frameTime);
    quality_.addFrameTime(frameTime, getRefreshRate(), {output_.isRecording(), output_.isRecordingTake()});
}

void LiveSession::captureState() {
    state_.scene = getSceneStatus(runner_.getSceneState());
    state_.editor = editor_.getStatus(runner_.getSceneState());
    state_.hasDeferredCommands = dispatcher_.hasDeferredCommands();
    state_.audio.devices = getCachedInputDevices();
    if (input_) {
        state_.audio.input = input_->getInput();
        state_.audio.isInputLost = input_->isLost();
        state_.audio.inputStatus = input_->getStatus();
    }
    state_.logLines = getRecentLogLines();
    state_.alerts = {state_.audio.isInputLost ? state_.audio.inputStatus : ""};
    display_.captureState(state_);
    state_.alerts.insert(state_.alerts.end(),
                         {quality_.getStatus(), settingsFile_.getErrorMessage(), editor_.getAutosaveError()});
    std::erase(state_.alerts, "");
    remote_.captureState(state_);
    quality_.captureState(state_.output);
    output_.captureState(state_.output, state_.time);
}

void LiveSession::runPeriodicTasks(Seconds time) {
    statusLine_.logChanges(state_);
    settingsFile_.saveIfChanged(settings_, time);
    if (heapTrimTimer_.poll(time)) trimHeap();
    if (!refreshTimer_.poll(time)) return;
    statusLine_.logMacroChanges(state_, display_.getPanel().isVisible());
    display_.refresh(formatWindowTitle(state_, {quality_.getStatus(), display_.getPanel().getCloseNotice()}));
    try {
        gl::checkErrors("rendering");
    } catch (const Error& error) {
        logLine(error.what());
    }
}

void LiveSession::finish(const FrameLoopResult& result, StatsFile& statsFile) {
    const int reconnectCount = input_->getReconnectCount();
    input_.reset();
    settingsFile_.flush(settings_);
    output_.finish(result.endTime);
    dispatcher_.finish(runner_.getSceneState());
    const JsonObject liveFields{{"ms_presenting", presentTimes_.getMean() / 1ms},
                                {"ms_waiting", result.waitTimes.getMean() / 1ms},
                                {"frames_thinned", quality_.getReducedFrameCount()}};
    statsFile.write([&] {
        return formatStatsJson({result.frameTimes, output_.getRecordingSummary(), reconnectCount, liveFields},
                               runner_);
    });
    if (output_.hasFailed()) throw Error("a recording, take or screenshot was not saved in full");
}

void LiveSession::execute(const AudioInput& input) {
    if (input.kind == AudioInput::Kind::Device) settings_.audioInput = input.name;
    input_->selectInput(input);
}

void LiveSession::execute(AppCommand command) {
    switch (command) {
        case AppCommand::ToggleFullscreen:
        case AppCommand::ForceToggleFullscreen:
            return display_.toggleFullscreen(command == AppCommand::ForceToggleFullscreen);
        case AppCommand::LeaveFullscreen:
            return display_.setFullscreen(false, false);
        case AppCommand::TogglePanel:
        case AppCommand::ForceTogglePanel:
            return display_.getPanel().togglePanel(command == AppCommand::ForceTogglePanel);
        case AppCommand::ToggleAdaptiveQuality:
            return quality_.toggleAdaptiveQuality();
        case AppCommand::Screenshot:
            return output_.requestScreenshot();
        case AppCommand::StartRecording:
            if (!output_.isRecording()) quality_.prepareRecording(display_.getOutputSize());
            return output_.startRecording(audioBlock_.format, state_.time);
        case AppCommand::StopRecording:
            return output_.stopRecording(state_.time);
        case AppCommand::StartTake:
            return output_.startTake(audioBlock_.format, state_.time);
        case AppCommand::StopTake:
            return output_.stopTake(state_.time);
        case AppCommand::PrintHelp:
            return logLines(formatKeyHelp());
        case AppCommand::Quit:
            isQuitRequested_ = true;
            return;
        case AppCommand::SavePreset:
        case AppCommand::RevertPreset:
        case AppCommand::UndoEdit:
        case AppCommand::RedoEdit:
            return;  // CommandDispatcher sends these to the editor
    }
}

}  // namespace orbitone
