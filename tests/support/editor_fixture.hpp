#pragma once

#include "editor/editor.hpp"
#include "support/files.hpp"
#include "support/scene_fixture.hpp"

namespace orbitone {

class ConfigDirectoryTest : public TemporaryDirectoryTest {
protected:
    ConfigDirectoryTest() { setenv("XDG_CONFIG_HOME", directory.c_str(), 1); }
};

/// A scene and its editor, ticked in the same order as in the live loop.
struct EditorFixture {
    explicit EditorFixture(const std::vector<PresetPtr>& setList = {makePlainPreset("one"),
                                                                    makePlainPreset("two")},
                           const std::vector<std::string>& overrides = {})
        : scene(setList, 1), editor(setList, overrides) {
        runUntilIdle();
    }

    void tick() {
        editor.waitForJob();
        std::vector<SceneEvent> events = editor.update(scene, now += 1s, isSliderHeld);
        events.append_range(std::exchange(pendingEvents, {}));
        scene.tick({.events = events});
    }
    /// Ticks until all requests have completed and the periodic tasks have run since.
    void runUntilIdle() {
        for (int idleTickCount = 0; idleTickCount < 6;) {
            const bool wasBusy = editor.isBusy();
            tick();
            idleTickCount = wasBusy ? 0 : idleTickCount + 1;
        }
    }
    /// Applies `event` in the next tick, after the editor's own events.
    void sendEvent(const SceneEvent& event) {
        editor.observeEvent(event);
        pendingEvents.push_back(event);
    }
    void setValue(ParameterId id, float value) {
        sendEvent(SetParameter{id, value});
        runUntilIdle();
    }
    void save() {
        editor.save();
        runUntilIdle();
    }
    [[nodiscard]] float getValue(ParameterId id) const {
        return scene.getLayer().getInstance().getBaseValues()[id];
    }
    [[nodiscard]] EditorStatus getStatus() const { return editor.getStatus(scene); }
    [[nodiscard]] float getDrag() const { return getValue("motion.drag"); }

    SceneState scene;
    Editor editor;
    std::vector<SceneEvent> pendingEvents;
    Seconds now{};
    bool isSliderHeld = false;
};

}  // namespace orbitone
