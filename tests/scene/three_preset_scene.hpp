#pragma once

#include "scene/scene_state.hpp"
#include "support/presets.hpp"

namespace orbitone {

/// A scene of three presets at 120 BPM.
struct ThreePresetScene {
    explicit ThreePresetScene(const std::string& settings)
        : scene({makePresetWith(settings), makePresetWith(settings + " camera.fov=90"),
                 makePresetWith(settings)},
                1) {}

    void runTicks(int count, const std::vector<SceneEvent>& events = {}) {
        for (int tick = 0; tick < count; ++tick)
            scene.tick({makeBeatSignals(++ticks), tick == 0 ? events : std::vector<SceneEvent>{}});
    }

    [[nodiscard]] const LayerState& getLayer() const { return scene.getLayer(); }
    [[nodiscard]] const SetListEntry& getEntry(std::size_t index) const {
        return getLayer().getEntries()[index];
    }
    [[nodiscard]] float getBaseValue(std::size_t index, ParameterId id) const {
        return getEntry(index).getBaseValues()[id];
    }
    /// The modulated value in the newest instance.
    [[nodiscard]] float getValue(ParameterId id) const { return getLayer().getInstance().getValues()[id]; }
    [[nodiscard]] std::uint32_t getCutCount() const {
        return getLayer().getInstance().getTriggerHistory("camera.cut").count;
    }

    SceneState scene;
    int ticks = 0;
};

}  // namespace orbitone
