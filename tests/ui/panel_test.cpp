#include <set>

#include "ui/panel_fixture.hpp"

namespace orbitone {
namespace {

TEST(PanelScale, FollowsContentScaleAndFitsFramebuffer) {
    EXPECT_EQ(computePanelScale({1366, 768}, 1), 1);
    EXPECT_EQ(computePanelScale({2560, 1440}, 2), 2);
    EXPECT_EQ(computePanelScale({3840, 2160}, 1), 2);
    EXPECT_EQ(computePanelScale({1280, 720}, 2), 1.125F);
}

using PanelTest = PanelFixture;

TEST_F(PanelTest, IdlePagesEmitNoCommandsAndHaveUniqueWidgetNames) {
    selectPreset(addPreset("routed", {"route1.from=bass", "route1.to=post.bloom"}));
    state.midi.mappings = makeDefaultMappings();
    for (const char* const name : {"tab/Audio", "tab/Setup", "tab/Play", "tab/Edit", "group/Modulation"}) {
        clickWidget(name);
        std::set<std::string> names;
        for (const auto& widget : panel.getWidgetLayout().widgets)
            EXPECT_TRUE(names.insert(widget.name).second) << widget.name;
    }
    EXPECT_THAT(commands, testing::IsEmpty());
}

TEST_F(PanelTest, WidgetLayoutReportsExactPointerPixelAtFractionalScale) {
    canvas = gl::RenderTarget({1024, 576}, GL_RGBA8);
    pushInput(PointerMoved{{103, 201}});
    drawFrames();
    EXPECT_EQ(panel.getWidgetLayout().pointer, glm::ivec2(103, 201));
}

TEST_F(PanelTest, TextFieldCapturesKeyBindingsExceptQuit) {
    clickWidget("tab/Edit");
    pressKey(GLFW_KEY_M, SceneAction::Mutate);
    EXPECT_EQ(popEvent<SceneAction>(), SceneAction::Mutate);
    clickWidget("search");
    pressKey(GLFW_KEY_M, SceneAction::Mutate);
    pressKey(GLFW_KEY_Q, AppCommand::Quit);
    EXPECT_EQ(popCommand<AppCommand>(), AppCommand::Quit);
}

TEST_F(PanelTest, QuitDialogQuitsOnlyThroughItsButton) {
    panel.openQuitDialog();
    drawFrames();
    pressKey(GLFW_KEY_ENTER);
    clickWidget("blackout");  // behind the modal dialog
    clickWidget("Quit Orbitone?/Cancel");
    EXPECT_FALSE(panel.isQuitDialogOpen());
    EXPECT_THAT(commands, testing::IsEmpty());
    panel.openQuitDialog();
    clickWidget("Quit Orbitone?/Quit");
    EXPECT_EQ(popCommand<AppCommand>(), AppCommand::Quit);
}

}  // namespace
}  // namespace orbitone
