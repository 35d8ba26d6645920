#include "ui/input_queue.hpp"

#include <gmock/gmock.h>

#include "gpu/headless_context.hpp"
#include "ui/imgui_session.hpp"

namespace orbitone {
namespace {

TEST(InputQueue, PanicBlackoutBypassesFullQueueAndCancelsPendingToggle) {
    const gl::HeadlessContext context;
    const ui::ImGuiSession imguiSession;
    ui::InputQueue queue;
    std::vector<Command> commands;
    queue.push(MouseButtonChanged{}, commands);
    queue.push(KeyChanged{.isDown = true, .command = SceneAction::ToggleBlackout}, commands);
    for (int count = 0; count < 2000; ++count) queue.push(WheelScrolled{}, commands);
    queue.push(KeyChanged{.isDown = true, .command = SetSwitch{SceneSwitch::Blackout, true}}, commands);
    ASSERT_EQ(commands.size(), 1U);
    EXPECT_TRUE(std::get<SetSwitch>(std::get<SceneEvent>(commands.front())).isOn);
    while (!queue.isEmpty()) queue.submitFrameInput(1, commands);
    EXPECT_EQ(commands.size(), 1U);
}

}  // namespace
}  // namespace orbitone
