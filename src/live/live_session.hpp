#pragma once

#include "audio/io/input_switch.hpp"
#include "control/command_dispatcher.hpp"
#include "control/remote_control.hpp"
#include "editor/settings_file.hpp"
#include "live/display_controller.hpp"
#include "live/frame_loop.hpp"
#include "live/interval_timer.hpp"
#include "live/live_output.hpp"
#include "live/quality_controller.hpp"
#include "live/status_line.hpp"
#include "live/tick_runner.hpp"
#include "runner/stats_file.hpp"

namespace orbitone {

/// Connects the components of the `live` subcommand. In each frame, commands flow from the controllers
/// through the dispatcher to the scene, and a StateSnapshot flows back. Main thread only.
class LiveSession final : private FrameHandler {
public:
    LiveSession(const LiveOptions& options, const std::vector<PresetPtr>& setList, Clock& clock);

    /// Without `input`, captures from the device in the settings, or else the system default.
    void run(const std::optional<AudioInput>& input);

private:
    bool processInput(Seconds time) override;
    void renderFrame(Seconds time) override;
    void endFrame(Seconds frameTime) override;
    [[nodiscard]] int getRefreshRate() const override { return display_.getRefreshRate(); }

    void captureState();
    void runPeriodicTasks(Seconds time);
    void finish(const FrameLoopResult& result, StatsFile& statsFile);

    void execute(TempoCommand command) { runner_.getAnalysis().applyTempoCommand(command); }
    void execute(const MidiCommand& command) { remote_.execute(command); }
    void execute(const SelectProjector& command) { display_.selectProjector(command.monitor); }
    void execute(const SetOutputSize& command) { quality_.setFixedSize(command.size); }
    void execute(const AudioInput& input);
    void execute(AppCommand command);

    const LiveOptions& options_;
    Clock& clock_;
    SettingsFile settingsFile_;
    Settings settings_;
    RemoteControl remote_;
    DisplayController display_;  // owns the GL context, so it precedes every member that holds GL objects
    ShowRunner runner_;
    LiveOutput output_;
    TickRunner tickRunner_;
    QualityController quality_;
    Editor editor_;
    CommandDispatcher dispatcher_;
    std::optional<InputSwitch> input_;  // opened after the first frame
    StatusLine statusLine_;

    StateSnapshot state_;
    AudioBlock audioBlock_;  // of the current frame
    FrameTimes presentTimes_;
    IntervalTimer refreshTimer_{0.5s};
    IntervalTimer heapTrimTimer_{20s, 20s};
    bool isQuitRequested_ = false;
};

}  // namespace orbitone
