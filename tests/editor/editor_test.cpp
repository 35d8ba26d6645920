
#include "core/log.hpp"
#include "platform/system_info.hpp"
#include "preset/preset_library.hpp"
#include "support/editor_fixture.hpp"
#include "support/presets.hpp"

namespace orbitone {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

TEST_F(ConfigDirectoryTest, UndoAndRedoCoverValuesAndRoutes) {
    EditorFixture fixture;
    const float original = fixture.getDrag();
    fixture.setValue("motion.drag", 3);
    fixture.editor.edit({"route1.from=bass", "route1.to=motion.speed", "route1.amount=1"});
    fixture.editor.edit({"route2.from=nothing", "motion.drag=7"});
    fixture.runUntilIdle();
    EXPECT_THAT(getRecentLogLines().back(), HasSubstr("not changed"));
    const auto applyAndGetState = [&](void (Editor::*step)()) {
        (fixture.editor.*step)();
        fixture.runUntilIdle();
        return std::pair(fixture.getDrag(),
                         static_cast<int>(fixture.scene.getLayer().getPreset().routes.size()));
    };
    EXPECT_EQ(applyAndGetState(&Editor::undo), std::pair(3.0F, 0));
    EXPECT_EQ(applyAndGetState(&Editor::undo), std::pair(original, 0));
    EXPECT_FALSE(fixture.getStatus().setList.at(0).isEdited);
    EXPECT_EQ(applyAndGetState(&Editor::redo), std::pair(3.0F, 0));
    EXPECT_EQ(applyAndGetState(&Editor::redo), std::pair(3.0F, 1));
    EXPECT_EQ(applyAndGetState(&Editor::revert), std::pair(original, 0));
    EXPECT_EQ(applyAndGetState(&Editor::undo), std::pair(3.0F, 1));
}

TEST_F(ConfigDirectoryTest, SaveAsAddsAnEntryAndRejectsOverwritesAndPathTraversal) {
    EditorFixture fixture;
    fixture.setValue("motion.drag", 3);
    fixture.editor.saveAs(" Größe 100%.toml ", Editor::OverwritePolicy::Keep);
    fixture.runUntilIdle();
    EXPECT_EQ(fixture.scene.getLayer().getPreset().name, "Größe 100%");
    EXPECT_FALSE(fixture.getStatus().setList.at(0).isEdited);

    fixture.editor.playPreset("TWO");
    fixture.editor.saveAs("Größe 100%", Editor::OverwritePolicy::Keep);
    fixture.editor.saveAs("../escaped", Editor::OverwritePolicy::Replace);
    fixture.runUntilIdle();
    EXPECT_EQ(fixture.scene.getLayer().getPreset().name, "two");
    EXPECT_EQ(loadPreset("Größe 100%")->values["motion.drag"], 3);
    EXPECT_THAT(listFileNames(getUserPresetDirectory()), testing::ElementsAre("Größe 100%.toml"));
    EXPECT_FALSE(fs::exists(getConfigDirectory() / "escaped.toml"));
}

TEST_F(ConfigDirectoryTest, PlayAcceptsANameButNotAPath) {
    std::ofstream(directory / "secret.toml") << "version = 1";
    EditorFixture fixture;
    fixture.editor.playPreset((directory / "secret.toml").string());
    fixture.runUntilIdle();
    EXPECT_EQ(fixture.scene.getLayer().getSetList().size(), 2U);
    fixture.editor.openPresetFile(directory / "secret.toml");
    fixture.editor.playPreset("classic");
    fixture.runUntilIdle();
    EXPECT_EQ(fixture.scene.getLayer().getSetList()[2]->name, "secret");
    EXPECT_EQ(fixture.scene.getLayer().getSetList()[3]->name, "classic");
}

TEST_F(ConfigDirectoryTest, HeldSliderIsOneUndoStepAcrossPauses) {
    EditorFixture fixture;
    const float original = fixture.getDrag();
    fixture.isSliderHeld = true;
    for (const float value : {3.0F, 4.0F}) {
        fixture.sendEvent(SetParameter{"motion.drag", value});
        for (int tick = 0; tick <= LayerState::kUndoStepTimeoutTicks; ++tick) fixture.tick();
    }
    fixture.isSliderHeld = false;
    fixture.tick();
    fixture.setValue("motion.drag", 5);
    for (const float expected : {4.0F, original}) {
        fixture.editor.undo();
        fixture.runUntilIdle();
        EXPECT_EQ(fixture.getDrag(), expected);
    }
}

TEST_F(ConfigDirectoryTest, RequestsAfterASelectionAddressTheCuedPreset) {
    EditorFixture fixture({makePlainPreset("one"), makePresetWith("morph.wait=bar")});
    fixture.sendEvent(SelectPreset{1});
    fixture.editor.edit({"colour.palette=#123"});
    fixture.tick();
    fixture.save();
    ASSERT_EQ(fixture.scene.getLayer().getPresetIndex(), 0U);
    EXPECT_FALSE(fixture.getStatus().setList.at(0).isEdited);
    EXPECT_THAT(listFileNames(getUserPresetDirectory()), testing::ElementsAre("test.toml"));
    EXPECT_EQ(loadPreset("test")->getText("colour.palette"), "#123");
}

}  // namespace
}  // namespace orbitone
