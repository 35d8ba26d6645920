#include "control/session_fixture.hpp"
#include "preset/preset_library.hpp"
#include "video/output/png.hpp"

namespace orbitone {
namespace {

using CommandDispatcherTest = SessionTest;

TEST_F(CommandDispatcherTest, AParameterEditsThePresetSelectedBeforeIt) {
    float value = 1;
    for (const auto& [selection, index] :
         std::vector<std::pair<Command, std::size_t>>{{SelectPreset{1}, 1},
                                                      {PlayPreset{"one"}, 0},
                                                      {SceneAction::NextPreset, 1},
                                                      {PlayPreset{"galaxy"}, 2}}) {
        const std::size_t previousIndex = scene.getLayer().getSelectedIndex();
        const float previousValue = getValue(previousIndex, "motion.drag");
        dispatch({selection, SetParameter{"motion.drag", ++value}});
        runUntilIdle();
        ASSERT_EQ(scene.getLayer().getSelectedIndex(), index);
        EXPECT_EQ(getValue(index, "motion.drag"), value);
        EXPECT_EQ(getValue(previousIndex, "motion.drag"), previousValue);
    }
}

TEST_F(CommandDispatcherTest, ASelectionDoesNotOvertakeALoadOrAnEdit) {
    dispatch({EditPreset{{"motion.drag=7"}}, PlayPreset{"galaxy"}, SelectPreset{1},
              EditPreset{{"motion.drag=8"}}, SelectPreset{0}});
    runUntilIdle();
    EXPECT_EQ(scene.getLayer().getSelectedIndex(), 0U);
    EXPECT_EQ(getValue(0, "motion.drag"), 7);
    EXPECT_EQ(getValue(1, "motion.drag"), 8);
}

TEST_F(CommandDispatcherTest, AParameterDoesNotOvertakeAnUndo) {
    const float defaultDrag = getValue(0, "motion.drag");
    dispatch({SetParameter{"motion.drag", 7}, AppCommand::UndoEdit, SetParameter{"render.exposure", 3}});
    runUntilIdle();
    EXPECT_EQ(getValue(0, "motion.drag"), defaultDrag);
    EXPECT_EQ(getValue(0, "render.exposure"), 3);
}

TEST_F(CommandDispatcherTest, AFailedLoadReleasesTheDeferredCommands) {
    dispatch({PlayPreset{"missing"}, SetParameter{"motion.drag", 7}});
    runUntilIdle();
    EXPECT_EQ(getValue(0, "motion.drag"), 7);
}

TEST_F(CommandDispatcherTest, BlackoutAndSessionCommandsDoNotWaitForALoad) {
    dispatch({PlayPreset{"galaxy"}, SceneAction::Mutate, SetSwitch{SceneSwitch::Blackout, true},
              SetMaster{0.25F}, TempoCommand::Tap, AppCommand::StopRecording, LearnMidi{"master"},
              OpenFile{"track.wav"}});
    ASSERT_EQ(sessionCommands.size(), 4U);
    EXPECT_EQ(std::get<TempoCommand>(sessionCommands[0]), TempoCommand::Tap);
    EXPECT_EQ(std::get<AppCommand>(sessionCommands[1]), AppCommand::StopRecording);
    EXPECT_EQ(std::get<LearnMidi>(std::get<MidiCommand>(sessionCommands[2])).endpointName, "master");
    EXPECT_EQ(std::get<AudioInput>(sessionCommands[3]).name, "track.wav");
    tick();
    EXPECT_TRUE(dispatcher.hasDeferredCommands());
    EXPECT_TRUE(scene.getGlobalControls().isBlackout);
    EXPECT_EQ(scene.getGlobalControls().masterLevel, 0.25F);
}

TEST_F(CommandDispatcherTest, AFaderDoesNotWaitForAnEditAndOverridesIt) {
    dispatch({EditPreset{{"motion.drag=7", "render.exposure=3"}}, SetParameter{"motion.drag", 8}});
    tick();
    EXPECT_TRUE(editor.isBusy());
    EXPECT_EQ(getValue(0, "motion.drag"), 8);
    runUntilIdle();
    EXPECT_EQ(getValue(0, "motion.drag"), 8);
    EXPECT_EQ(getValue(0, "render.exposure"), 3);
}

TEST_F(CommandDispatcherTest, AnImageIsInterpretedForThePresetOpenedBeforeIt) {
    std::ofstream(directory / "sprites.toml") << "version = 1\nbody.kind = 'sprite'";
    const std::filesystem::path image = directory / "image.png";
    std::ofstream(image, std::ios::binary) << encodePng({{8, 8}, std::vector<std::uint8_t>(8 * 8 * 3, 255)});
    dispatch({OpenFile{directory / "sprites.toml"}, OpenFile{image}});
    runUntilIdle();
    ASSERT_EQ(scene.getLayer().getEntries().size(), 3U);
    EXPECT_NE(scene.getLayer().getEntries()[2].getPreset()->sprite, nullptr);
}

TEST_F(CommandDispatcherTest, FinishExecutesADeferredSave) {
    dispatch({PlayPreset{"two"}, SetParameter{"motion.drag", 7}, AppCommand::SavePreset});
    dispatcher.finish(scene);
    EXPECT_EQ(loadPreset("two")->values["motion.drag"], 7);
}

TEST_F(CommandDispatcherTest, GlobalParametersPersistUnlessOverridden) {
    dispatch({SetParameter{"audio.delay", 40}, SetParameter{"motion.drag", 7}});
    const std::vector<SceneEvent> events = makeRestoreEvents(settings, {});
    ASSERT_EQ(events.size(), 1U);
    EXPECT_EQ(std::get<SetParameter>(events[0]).value, 40);
    EXPECT_TRUE(makeRestoreEvents(settings, std::vector<std::string>{" Audio.Delay = 0"}).empty());
}

}  // namespace
}  // namespace orbitone
