#include "window/input.hpp"

#include <gmock/gmock.h>

namespace orbitone {
namespace {

std::vector<Command> getCommands(const ViewportPointer& pointer) {
    std::vector<Command> commands;
    pointer.appendCommands(commands);
    return commands;
}

TEST(ViewportPointer, LeftDragMovesOnlyTheAttractor) {
    const auto commands = getCommands({.uv = {0.75F, 0}, .dragDelta = {0.1F, 0.1F}, .isLeftDown = true});
    ASSERT_EQ(commands.size(), 1U);
    const auto& event = std::get<MovePointer>(std::get<SceneEvent>(commands[0]));
    EXPECT_EQ(event.position, glm::vec2(0.5F, 1));
    EXPECT_TRUE(event.isPressed);
}

TEST(ViewportPointer, RightDragOrbitsAndWheelZooms) {
    const auto commands = getCommands({.dragDelta = {0.5F, 0.25F}, .isRightDown = true, .wheelDelta = 2});
    ASSERT_EQ(commands.size(), 2U);
    const auto& event = std::get<MoveCamera>(std::get<SceneEvent>(commands[1]));
    EXPECT_FLOAT_EQ(event.yaw, -90);
    EXPECT_FLOAT_EQ(event.pitch, 45);
    EXPECT_FLOAT_EQ(event.zoom, 1.21F);
}

}  // namespace
}  // namespace orbitone
