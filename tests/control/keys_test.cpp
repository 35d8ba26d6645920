#include "control/keys.hpp"

#include <GLFW/glfw3.h>
#include <gmock/gmock.h>

#include <fstream>

namespace orbitone {
namespace {

TEST(Keys, NoSingleKeyQuitsOrStopsARecording) {
    for (int key = GLFW_KEY_UNKNOWN; key <= GLFW_KEY_LAST; ++key) {
        const std::optional<Command> command = findKeyCommand(key, 0, false);
        if (!command || !std::holds_alternative<AppCommand>(*command)) continue;
        EXPECT_NE(std::get<AppCommand>(*command), AppCommand::Quit);
        EXPECT_NE(std::get<AppCommand>(*command), AppCommand::StopRecording);
    }
}

TEST(Keys, NumbersSelectPresetsAndOnlyMacrosRepeat) {
    const auto getSelectedIndex = [](int key, int modifiers) {
        return std::get<SelectPreset>(std::get<SceneEvent>(findKeyCommand(key, modifiers, false).value()))
            .index;
    };
    EXPECT_EQ(getSelectedIndex(GLFW_KEY_1, GLFW_MOD_NUM_LOCK), 0U);
    EXPECT_EQ(getSelectedIndex(GLFW_KEY_0, 0), 9U);
    EXPECT_EQ(getSelectedIndex(GLFW_KEY_1, GLFW_MOD_SHIFT), 10U);
    EXPECT_FALSE(findKeyCommand(GLFW_KEY_SPACE, 0, true));
    EXPECT_EQ(std::get<AdjustMacro>(std::get<SceneEvent>(findKeyCommand(GLFW_KEY_F8, 0, true).value())).index,
              3U);
}

TEST(Keys, PanicShortcutEnablesBlackoutWithAnyOtherModifier) {
    for (int modifiers = 0; modifiers < 2 * GLFW_MOD_NUM_LOCK; ++modifiers) {
        for (const bool isRepeat : {false, true}) {
            const Command command =
                findKeyCommand(GLFW_KEY_B, modifiers | GLFW_MOD_CONTROL, isRepeat).value();
            const auto event = std::get<SetSwitch>(std::get<SceneEvent>(command));
            EXPECT_TRUE(event.target == SceneSwitch::Blackout && event.isOn) << modifiers;
        }
    }
}

TEST(Keys, AreAllInTheManual) {
    std::ifstream file(ORBITONE_SOURCE_DIR "/docs/playing.md");
    const std::string manual{std::istreambuf_iterator<char>(file), {}};
    std::istringstream help(formatKeyHelp());
    std::string line;
    for (std::getline(help, line); std::getline(help, line);) {
        EXPECT_THAT(manual, testing::HasSubstr("| " + line.substr(2, line.find("  ", 2) - 2) + " |"));
    }
}

}  // namespace
}  // namespace orbitone
