#pragma once

#include "control/command_dispatcher.hpp"
#include "control/state_snapshot.hpp"
#include "support/editor_fixture.hpp"

namespace orbitone {

/// A scene, its editor and a dispatcher, ticked as in the live loop. The set list is `one` and `two`.
class SessionTest : public ConfigDirectoryTest {
protected:
    SessionTest() { runUntilIdle(); }

    void dispatch(const std::vector<Command>& commands) {
        for (const Command& command : commands) dispatcher.dispatch(command);
    }
    void tick() {
        editor.waitForJob();
        scene.tick({.events = dispatcher.collectEvents(scene, time += 10ms, false)});
    }
    void runUntilIdle() {
        do {
            tick();
        } while (editor.isBusy() || dispatcher.hasDeferredCommands());
    }
    [[nodiscard]] StateSnapshot captureState() const {
        return {.scene = getSceneStatus(scene), .hasDeferredCommands = dispatcher.hasDeferredCommands()};
    }
    [[nodiscard]] float getValue(std::size_t entryIndex, ParameterId id) const {
        return scene.getLayer().getEntries()[entryIndex].getBaseValues()[id];
    }

    const std::vector<PresetPtr> setList{makePlainPreset("one"), makePlainPreset("two")};
    SceneState scene{setList, 1};
    Editor editor{setList, {}};
    Settings settings;
    std::vector<SessionCommand> sessionCommands;
    CommandDispatcher dispatcher{
        editor, settings, [this](const SessionCommand& command) { sessionCommands.push_back(command); }};
    Seconds time{};
};

}  // namespace orbitone
