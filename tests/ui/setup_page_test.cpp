#include "ui/panel_fixture.hpp"

namespace orbitone {
namespace {

class SetupPageTest : public PanelFixture {
protected:
    void SetUp() override { clickWidget("tab/Setup"); }
};

TEST_F(SetupPageTest, OutputSettingsEmitCommands) {
    state.output.monitors = {"eDP-1", "HDMI-1"};
    selectItem("display", "HDMI-1");
    EXPECT_EQ(popCommand<SelectProjector>().monitor, "HDMI-1");
    selectItem("display", "Windowed");
    EXPECT_EQ(popCommand<SelectProjector>().monitor, "");
    clickWidget("adaptive_quality");
    EXPECT_EQ(popCommand<AppCommand>(), AppCommand::ToggleAdaptiveQuality);
    selectItem("resolution", "1920 × 1080");
    EXPECT_EQ(popCommand<SetOutputSize>().size, (Size{1920, 1080}));

    state.output.isRecording = true;
    clickWidget("resolution");
    EXPECT_FALSE(findWidget("resolution/Match window"));
}

TEST_F(SetupPageTest, MidiSettingsEmitCommands) {
    state.midi.ports.availablePorts = {"nanoKONTROL"};
    selectItem("midi_input", "nanoKONTROL");
    EXPECT_EQ(popCommand<SetMidiPortFilter>().portFilter, "nanoKONTROL");
    selectItem("midi_input", "None");
    EXPECT_EQ(popCommand<SetMidiPortFilter>().portFilter, kNoMidi);
    clickWidget("midi_clock");
    EXPECT_FALSE(popCommand<SetMidiClockEnabled>().isEnabled);
    enterText("midi_learn", "sun azimuth");  // matches a label, not a name
    EXPECT_EQ(popCommand<LearnMidi>().endpointName, "sun.bearing");

    state.midi.mappings = makeDefaultMappings();
    selectItem("mapping2/mode", "jump");
    auto [previous, replacement] = popCommand<ReplaceMidiMapping>();
    EXPECT_EQ(previous, state.midi.mappings[1]);
    previous.mode = ControllerMode::Jump;
    EXPECT_EQ(replacement, previous);
    clickWidget("mapping3/remove");
    EXPECT_EQ(popCommand<RemoveMidiMapping>().mapping, state.midi.mappings[2]);
}

}  // namespace
}  // namespace orbitone
