// LayerState's event handlers.
#include <glm/trigonometric.hpp>
#include <utility>

#include "core/hash.hpp"
#include "scene/layer_state.hpp"

namespace orbitone {
namespace {

constexpr double kEditTransitionSeconds = 0.75;

glm::vec2 clampToNdc(glm::vec2 position) {
    return {clampEventValue(position.x, -1, 1), clampEventValue(position.y, -1, 1)};
}

float clampZoom(float zoom) { return clampEventValue(zoom, 0.1F, 10); }

/// The field of view, in degrees, that magnifies `zoom` times as much as `fovDegrees`.
double computeZoomedFov(double fovDegrees, double zoom) {
    return 2 * glm::degrees(std::atan(std::tan(glm::radians(fovDegrees) / 2) / zoom));
}

}  // namespace

void LayerState::applyEvent(const SceneEvent& event) {
    const EventContext context{event.isVersion1 ? presetIndex_ : getSelectedIndex(), event.isVersion1};
    std::visit(
        [&](const auto& payload) {
            if constexpr (requires { this->apply(payload, context); }) {
                apply(payload, context);
            } else {
                apply(payload);
            }
        },
        event);
}

void LayerState::apply(SceneAction action, EventContext context) {
    SetListEntry& entry = entries_[context.editedIndex];
    switch (action) {
        case SceneAction::NextPreset:
            return cueRelative(1);
        case SceneAction::PreviousPreset:
            return cueRelative(entries_.size() - 1);
        case SceneAction::ToggleRepel:
            return apply(SetSwitch{SceneSwitch::Repel, !controls_.isRepelling});
        case SceneAction::ToggleAutopilot:
            return apply(SetSwitch{SceneSwitch::Autopilot, !controls_.isAutopilotOn});
        case SceneAction::Reset:
            wasReset_ = true;
            controls_.cameraOffset = {};
            return transition_.restartClocks();
        case SceneAction::Mutate:
            entry.mutate(hash(seed_, ++mutationCount_));
            return startEditTransition(context);
        case SceneAction::Undo:
            if (entry.undoMutation()) startEditTransition(context);
            return;
        case SceneAction::TogglePause:
        case SceneAction::ToggleBlackout:
            return;
    }
}

void LayerState::cueRelative(std::size_t offset) {
    cuedIndex_ = (getSelectedIndex() + offset) % entries_.size();
}

void LayerState::apply(const SelectPreset& event) {
    if (event.index < entries_.size()) cuedIndex_ = event.index;
}

void LayerState::startEditTransition(EventContext context) {
    if (context.editedIndex != presetIndex_) return;
    const PresetPtr& preset = entries_[presetIndex_].getPreset();
    PresetInstance edited = getInstance();
    if (context.isVersion1) {
        edited.setPreset(preset, getBaseValues(presetIndex_));
    } else {
        edited.applyEdit(preset, getBaseValues(presetIndex_));
    }
    transition_.start(std::move(edited), kEditTransitionSeconds, false);
}

void LayerState::apply(const ReplacePreset& event, EventContext context) {
    if (event.index > entries_.size()) return;
    if (event.index == entries_.size()) entries_.emplace_back(event.preset);
    entries_[event.index].replacePreset(event.preset);
    startEditTransition({event.index, context.isVersion1});
}

std::optional<RestoreEntry> LayerState::makeHistoryEvent(std::size_t index,
                                                         HistoryDirection direction) const {
    const auto entry = std::make_shared<SetListEntry>(entries_.at(index));
    if (!(direction == HistoryDirection::Undo ? entry->undo() : entry->redo())) return std::nullopt;
    return RestoreEntry{index, entry, entry->getPreset() == entries_[index].getPreset()};
}

void LayerState::apply(const RestoreEntry& event) {
    if (event.index >= entries_.size()) return;
    const SetListEntry previous = std::exchange(entries_[event.index], *event.entry);
    if (event.index != presetIndex_) return;
    const ParameterValues base = getBaseValues(presetIndex_);
    if (event.isImmediate) {
        transition_.getNewestInstance().applyEdit(event.entry->getPreset(), base);
    } else {
        startEditTransition({event.index, false});
    }
    if (base["autopilot.enabled"] != previous.getBaseValues()["autopilot.enabled"])
        apply(SetSwitch{SceneSwitch::Autopilot, base.isOn("autopilot.enabled")});
}

void LayerState::setGlobalValue(ParameterId id, float value) {
    globalValues_[id] = value;
    transition_.getNewestInstance().setBaseValue(id, value);
}

void LayerState::editEntryValue(std::size_t index, ParameterId id, float value) {
    entries_[index].setValue(id, value);
    undoTimeoutTicks_ = kUndoStepTimeoutTicks;
    if (index == presetIndex_) transition_.getNewestInstance().setBaseValue(id, value);
}

void LayerState::apply(const SetParameter& event, EventContext context) {
    if (!isValidSetting(event)) return;
    const ParameterDescriptor& descriptor = getParameter(event.id).descriptor;
    const float value = clampToRange(descriptor, event.value);
    if (descriptor.isTrigger && !context.isVersion1 &&
        value - std::exchange(triggerLevels_[event.id], value) >= TriggerHistory::kMinRise)
        raisedTriggers_[event.id] = std::max(raisedTriggers_[event.id], value);
    editEntryValue(context.editedIndex, event.id, value);
    if (event.id == ParameterId("autopilot.enabled")) apply(SetSwitch{SceneSwitch::Autopilot, value != 0});
}

void LayerState::apply(const AdjustMacro& event, EventContext context) {
    if (event.index >= kMacroCount) return;
    const ParameterId macroId = ParameterId("macro.value").getInstance(static_cast<int>(event.index));
    apply(SetParameter{macroId, entries_[context.editedIndex].getBaseValues()[macroId] + event.delta},
          context);
}

void LayerState::apply(const MoveCamera& event, EventContext context) {
    const float yaw = clampEventValue(event.yaw, -360, 360);
    const float pitch = clampEventValue(event.pitch, -360, 360);
    if (context.isVersion1) {
        MoveCamera& offset = controls_.cameraOffset;
        offset = {.yaw = std::remainder(offset.yaw + yaw, 360.0F),
                  .pitch = std::remainder(offset.pitch + pitch, 360.0F),
                  .zoom = clampZoom(offset.zoom * event.zoom)};
        return;
    }
    const ParameterValues& base = entries_[presetIndex_].getBaseValues();
    if (yaw != 0) editCameraValue("camera.yaw", base["camera.yaw"] + yaw);
    if (pitch != 0) editCameraValue("camera.pitch", base["camera.pitch"] + pitch);
    if (event.zoom != 1)
        editCameraValue("camera.fov", computeZoomedFov(base["camera.fov"], clampZoom(event.zoom)));
}

void LayerState::editCameraValue(ParameterId id, double value) {
    const float clamped = clampToRange(getParameter(id).descriptor, value);
    // The camera also moves while the scene is paused, when no tick updates the modulated values.
    transition_.getNewestInstance().offsetValue(id, clamped - getInstance().getBaseValues()[id]);
    editEntryValue(presetIndex_, id, clamped);
}

void LayerState::apply(const HoldUndoStep& event) { isUndoStepHeld_ = event.isHeld; }

void LayerState::apply(const SetSwitch& event) {
    if (event.target == SceneSwitch::Repel) controls_.isRepelling = event.isOn;
    if (event.target == SceneSwitch::Autopilot &&
        std::exchange(controls_.isAutopilotOn, event.isOn) != event.isOn)
        playedBarCount_ = 0;
}

void LayerState::apply(const AddAttractor& event) {
    std::vector<AddAttractor>& attractors = controls_.attractors;
    if (attractors.size() == LayerControls::kMaxAttractorCount) attractors.erase(attractors.begin());
    attractors.push_back({clampToNdc(event.position), clampEventValue(event.strength, -8, 8)});
}

void LayerState::apply(const MovePointer& event) {
    controls_.pointer = {clampToNdc(event.position), event.isPressed};
}

}  // namespace orbitone
