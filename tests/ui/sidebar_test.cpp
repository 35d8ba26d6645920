#include "ui/panel_fixture.hpp"

namespace orbitone {
namespace {

using SidebarTest = PanelFixture;

TEST_F(SidebarTest, OutputButtonsDependOnStateAndConfirmStopping) {
    clickWidget("blackout");
    const auto blackout = popEvent<SetSwitch>();
    EXPECT_EQ(blackout.target, SceneSwitch::Blackout);
    EXPECT_TRUE(blackout.isOn);
    state.scene.isBlackout = true;
    clickWidget("blackout");
    EXPECT_FALSE(popEvent<SetSwitch>().isOn);

    clickWidget("record.start");
    EXPECT_EQ(popCommand<AppCommand>(), AppCommand::StartRecording);
    state.output.isRecording = true;
    clickWidget("record.stop");
    EXPECT_THAT(commands, testing::IsEmpty());
    clickWidget("record.stop/Stop recording");
    EXPECT_EQ(popCommand<AppCommand>(), AppCommand::StopRecording);
}

TEST_F(SidebarTest, KnobDragIsRelativeToCurrentValue) {
    state.scene.masterLevel = 0.75F;
    dragWidget("master", {0, 100});
    EXPECT_NEAR(popEvent<SetMaster>().level, 0.25, 0.02);

    const ParameterId macroId = ParameterId("macro.value").getInstance(1);
    state.scene.layer.baseValues[macroId] = 0.1F;
    dragWidget("macro2.value", {0, -40});
    const auto event = popEvent<SetParameter>();
    EXPECT_EQ(event.id, macroId);
    EXPECT_NEAR(event.value, 0.3, 0.02);
}

TEST_F(SidebarTest, ContextMenuLearnsAndUnmapsMidi) {
    state.midi.mappings = {{.number = 7, .endpointName = "freeze"}, {.number = 8, .endpointName = "master"}};
    clickWidget("master", kRightButton);
    clickWidget("master/menu/MIDI learn");
    EXPECT_EQ(popCommand<LearnMidi>().endpointName, "master");

    EXPECT_FALSE(findWidget("cancel_midi_learn"));
    state.midi.learnEndpoint = "master";
    clickWidget("cancel_midi_learn");
    EXPECT_EQ(popCommand<LearnMidi>().endpointName, "");

    const auto getUnmapName = [](int number) {
        return "master/menu/Unmap " + formatMidiSource(MidiMessage::Type::ControlChange, 0, number);
    };
    clickWidget("master", kRightButton);
    EXPECT_FALSE(findWidget(getUnmapName(7)));
    clickWidget(getUnmapName(8));
    EXPECT_EQ(popCommand<RemoveMidiMapping>().mapping, state.midi.mappings[1]);
}

TEST_F(SidebarTest, RightDragOnPreviewMovesCameraAndCountsAsDragging) {
    const glm::vec2 start = hoverWidget("preview");
    const auto height = static_cast<float>(findWidget("preview")->size.height);
    pushInput(MouseButtonChanged{kRightButton, true});
    pushInput(PointerMoved{start + glm::vec2(height / 2, 0)});
    drawFrames();
    EXPECT_TRUE(panel.isDragging());
    pushInput(MouseButtonChanged{kRightButton, false});
    drawFrames();
    EXPECT_FALSE(panel.isDragging());

    std::erase_if(commands, [](const Command& command) {
        return std::holds_alternative<MovePointer>(std::get<SceneEvent>(command));
    });
    EXPECT_NEAR(popEvent<MoveCamera>().yaw, -90, 2);
}

}  // namespace
}  // namespace orbitone
