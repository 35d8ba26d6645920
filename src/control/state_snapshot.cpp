#include "control/state_snapshot.hpp"

#include "scene/scene_state.hpp"

namespace orbitone {

std::optional<float> MidiStatus::findPendingPickup(const std::string& endpointName) const {
    const auto found = pendingPickups.find(endpointName);
    return found != pendingPickups.end() ? std::optional(found->second) : std::nullopt;
}

SceneStatus getSceneStatus(const SceneState& scene) {
    const GlobalControls& controls = scene.getGlobalControls();
    const LayerState& layer = scene.getLayer();
    const PresetInstance& instance = layer.getInstance();
    const ParameterValues baseValues = layer.getSelectedBaseValues();
    const bool isCued = layer.getSelectedIndex() != layer.getPresetIndex();
    return {.isPaused = controls.isPaused,
            .isBlackout = controls.isBlackout,
            .masterLevel = controls.masterLevel,
            .layer = {.playingIndex = layer.getPresetIndex(),
                      .selectedIndex = layer.getSelectedIndex(),
                      .playingPreset = instance.getPreset(),
                      .selectedPreset = layer.getEntries()[layer.getSelectedIndex()].getPreset(),
                      .baseValues = baseValues,
                      .modulatedValues = isCued ? baseValues : instance.getValues(),
                      .playingTime = instance.getElapsed(),
                      .isTransitioning = layer.getTransition().getSlots().size() > 1,
                      .isRepelling = layer.getControls().isRepelling,
                      .isAutopilotOn = layer.getControls().isAutopilotOn}};
}

}  // namespace orbitone
