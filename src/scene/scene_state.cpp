#include "scene/scene_state.hpp"

#include <utility>

#include "core/hash.hpp"
#include "preset/analysis_settings.hpp"

namespace orbitone {
namespace {

/// Detects a beat or bar from its phase, which advances in silence too.
bool detectPhaseWrap(double& previous, double phase) { return phase < std::exchange(previous, phase) - 0.5; }

}  // namespace

SceneState::SceneState(const std::vector<PresetPtr>& setList, std::uint32_t seed,
                       std::optional<int> firstPresetParticleCount) {
    layers_.emplace_back(setList, seed, firstPresetParticleCount);
}

void SceneState::addLayer(const std::vector<PresetPtr>& setList) {
    layers_.emplace_back(setList, hash(getLayer().getSeed(), static_cast<LayerId>(layers_.size())),
                         std::nullopt);
}

void SceneState::tick(const TickInput& input) {
    for (LayerState& layer : layers_) layer.beginTick();
    for (const SceneEvent& event : input.events) {
        if (!applyGlobalEvent(event) && event.layerId < layers_.size())
            layers_[event.layerId].applyEvent(event);
    }
    const TickConditions conditions{
        .isPaused = controls_.isPaused,
        .isBeatStart = detectPhaseWrap(previousBeatPhase_, input.signals[Signal::BeatPhase]),
        .isBarStart = detectPhaseWrap(previousBarPhase_, input.signals[Signal::BarPhase])};
    for (LayerState& layer : layers_) layer.endTick(input.signals, conditions);
}

bool SceneState::applyGlobalEvent(const SceneEvent& event) {
    const auto* const action = std::get_if<SceneAction>(&event);
    const auto* const setSwitch = std::get_if<SetSwitch>(&event);
    const auto* const setting = std::get_if<SetParameter>(&event);
    if (action != nullptr && *action == SceneAction::TogglePause) {
        controls_.isPaused = !controls_.isPaused;
    } else if (action != nullptr && *action == SceneAction::ToggleBlackout) {
        controls_.isBlackout = !controls_.isBlackout;
    } else if (setSwitch != nullptr && setSwitch->target == SceneSwitch::Pause) {
        controls_.isPaused = setSwitch->isOn;
    } else if (setSwitch != nullptr && setSwitch->target == SceneSwitch::Blackout) {
        controls_.isBlackout = setSwitch->isOn;
    } else if (const auto* const master = std::get_if<SetMaster>(&event)) {
        controls_.masterLevel = clampEventValue(master->level, 0, 1);
    } else if (setting != nullptr && isValidSetting(*setting) &&
               getParameter(setting->id).descriptor.scope == ParameterScope::Global) {
        const float value = clampToRange(getParameter(setting->id).descriptor, setting->value);
        for (LayerState& layer : layers_) layer.setGlobalValue(setting->id, value);
    } else {
        return false;
    }
    return true;
}

AnalysisSettings SceneState::getAnalysisSettings() const {
    return orbitone::getAnalysisSettings(getLayer().getInstance().getValues());
}

}  // namespace orbitone
