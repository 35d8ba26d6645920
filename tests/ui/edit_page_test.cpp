#include "core/log.hpp"
#include "ui/panel_fixture.hpp"

namespace orbitone {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::IsSupersetOf;

class EditPageTest : public PanelFixture {
protected:
    void SetUp() override { clickWidget("tab/Edit"); }

    std::vector<std::string> popAssignments() { return popCommand<EditPreset>().assignments; }
};

TEST_F(EditPageTest, NumberFieldParsesClampsAndRejectsText) {
    enterText("motion.drag/number", "2,5");
    const auto event = popEvent<SetParameter>();
    EXPECT_EQ(event.id, ParameterId("motion.drag"));
    EXPECT_EQ(event.value, 2.5F);
    enterText("motion.drag/number", "1e9");
    EXPECT_EQ(popEvent<SetParameter>().value, getParameter("motion.drag").descriptor.maximum);

    enterText("motion.drag/number", "fast");
    EXPECT_THAT(getRecentLogLines().back(), testing::HasSubstr("motion.drag not changed"));
    clickWidget("motion.drag/number");
    typeText("3");
    pressKey(GLFW_KEY_ESCAPE);
    EXPECT_THAT(commands, IsEmpty());
}

TEST_F(EditPageTest, SearchFindsRowsByLabelOrName) {
    enterText("search", "attractor affinity");
    EXPECT_FALSE(findWidget("motion.drag/slider"));
    dragWidget("motion.loyalty/slider", {2000, 0});
    const auto event = std::get<SetParameter>(std::get<SceneEvent>(std::exchange(commands, {}).back()));
    EXPECT_EQ(event.id, ParameterId("motion.loyalty"));
    EXPECT_EQ(event.value, getParameter("motion.loyalty").descriptor.maximum);

    enterText("search", "body.kind");
    selectItem("body.kind/choice", "mesh");
    EXPECT_THAT(popAssignments(), ElementsAre("body.kind=mesh"));
}

TEST_F(EditPageTest, PaletteEditorAddsAndRemovesColours) {
    selectPreset(addPreset("palette", {"colour.palette=#f00 #0080ff"}));
    enterText("search", "colour.palette");
    clickWidget("colour.palette/+");
    EXPECT_THAT(popAssignments(), ElementsAre("colour.palette=#f00 #0080ff #f00"));
    selectItem("colour.palette/swatch1", "Remove colour");
    EXPECT_THAT(popAssignments(), ElementsAre("colour.palette=#0080ff"));
}

TEST_F(EditPageTest, ModulationEditsUseFirstFreeRouteSlot) {
    selectPreset(
        addPreset("routed", {"attractor1.strength=1", "route1.from=kick", "route1.to=attractor1.x"}));
    clickWidget("motion.drag/slider", kRightButton);
    clickWidget("motion.drag/menu/Add modulation");
    EXPECT_THAT(popAssignments(), IsSupersetOf({"route2.from=bass", "route2.to=motion.drag"}));

    clickWidget("group/Modulation");
    enterText("route1/to", "post.bloom");
    EXPECT_THAT(popAssignments(), ElementsAre("route1.to=post.bloom", testing::StartsWith("route1.amount=")));
    clickWidget("route1/remove");
    EXPECT_THAT(popAssignments(), Contains("route1.to="));

    clickWidget("group/Attractor");
    clickWidget("instance/Remove");
    EXPECT_THAT(popAssignments(), IsSupersetOf({"attractor1.strength=0", "route1.to="}));
}

TEST_F(EditPageTest, ToolbarButtonsAreEnabledByEditorStatus) {
    for (const char* const name : {"Undo", "Redo", "Revert"}) clickWidget(name);
    EXPECT_THAT(commands, IsEmpty());
    state.editor.canUndo = state.editor.canRedo = state.editor.setList[0].isEdited = true;
    for (const auto& [name, expected] : {std::pair{"Undo", AppCommand::UndoEdit},
                                         {"Redo", AppCommand::RedoEdit},
                                         {"Revert", AppCommand::RevertPreset},
                                         {"Save", AppCommand::SavePreset}}) {
        clickWidget(name);
        EXPECT_EQ(popCommand<AppCommand>(), expected);
    }
}

TEST_F(EditPageTest, SaveAsOverwritesOnlyThroughReplaceButton) {
    state.editor.userPresets["existing"].path = "/presets/existing.toml";
    enterText("Save as…", "new");
    const auto saveNew = popCommand<SavePresetAs>();
    EXPECT_EQ(saveNew.name, "new");
    EXPECT_FALSE(saveNew.overwrite);

    enterText("Save as…", "../invalid");
    clickWidget("Save as/Save");
    enterText("Save as/name", "existing");
    EXPECT_THAT(commands, IsEmpty());
    clickWidget("Save as/Replace");
    const auto replace = popCommand<SavePresetAs>();
    EXPECT_EQ(replace.name, "existing");
    EXPECT_TRUE(replace.overwrite);
}

}  // namespace
}  // namespace orbitone
