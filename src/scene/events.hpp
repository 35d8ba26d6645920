#pragma once

#include <cmath>
#include <glm/vec2.hpp>
#include <variant>
#include <vector>

#include "audio/analysis/signals.hpp"
#include "scene/set_list_entry.hpp"

// The events that change a SceneState. All are value types with no synchronisation.
// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// The index of a particle layer, from the bottom.
using LayerId = std::uint32_t;

enum class SceneAction {
    NextPreset,
    PreviousPreset,
    ToggleRepel,
    TogglePause,
    Reset,
    Mutate,
    Undo,  // see SetListEntry::undoMutation
    ToggleAutopilot,
    ToggleBlackout
};

/// Cues set list entry `index`, from 0, which starts as its `morph.wait` specifies. An index out of range is
/// ignored.
struct SelectPreset {
    std::size_t index = 0;
};

/// Replaces the preset of set list entry `index`, as one undo step. An `index` equal to the entry count
/// appends an entry.
struct ReplacePreset {
    std::size_t index = 0;
    PresetPtr preset;
};

/// Assigns all of set list entry `index`. Undo and redo are sent as the entry that results from them, so that
/// a take can replay them without the history from before its start.
struct RestoreEntry {
    std::size_t index = 0;
    std::shared_ptr<const SetListEntry> entry;
    bool isImmediate = false;  // a playing entry changes without a transition
};

/// Sets the base value of a number, toggle or choice in the selected entry, or in every preset if the
/// parameter is global. `safety.flash_limit` is ignored.
struct SetParameter {
    ParameterId id;
    float value = 0;
};

/// While `isHeld`, as during a drag, a pause between value edits does not end the undo step.
struct HoldUndoStep {
    bool isHeld = false;
};

enum class SceneSwitch { Pause, Repel, Autopilot, Blackout };

struct SetSwitch {
    SceneSwitch target = SceneSwitch::Pause;
    bool isOn = false;
};

/// The master fader, from 0 (black) to 1.
struct SetMaster {
    float level = 1;
};

/// Adds an attractor that decays within two seconds. `position` is as in MovePointer; `strength` is typically
/// 1.
struct AddAttractor {
    glm::vec2 position{};
    float strength = 1;
};

/// Adds `delta`, a fraction of the full range, to macro `index`, from 0.
struct AdjustMacro {
    std::size_t index = 0;
    float delta = 0;
};

/// Moves the pointer attractor. `position` is in normalised device coordinates: -1 to 1, y up.
struct MovePointer {
    glm::vec2 position{};
    bool isPressed = false;
};

/// Edits the playing preset: adds degrees to `camera.yaw` and `camera.pitch`, and narrows `camera.fov` to
/// multiply the magnification by `zoom`.
struct MoveCamera {
    float yaw = 0;
    float pitch = 0;
    float zoom = 1;
};

using EventPayload =
    std::variant<SceneAction, SelectPreset, ReplacePreset, RestoreEntry, AdjustMacro, MovePointer, MoveCamera,
                 SetParameter, HoldUndoStep, SetSwitch, SetMaster, AddAttractor>;

/// A payload and the layer that it addresses.
struct SceneEvent : EventPayload {
    using EventPayload::EventPayload;
    SceneEvent(EventPayload payload, LayerId layer) : EventPayload(std::move(payload)), layerId(layer) {}

    /// Ignored by the global events: pause, blackout, master and global parameters.
    LayerId layerId = 0;
    /// Read from a version 1 take, whose semantics differ: edits address the playing entry even if another
    /// is cued, a trigger fires only if it is still raised when the tick runs, ReplacePreset restarts the
    /// modulation, and MoveCamera changes LayerControls::cameraOffset.
    bool isVersion1 = false;
};

/// The engine's only input during one tick.
struct TickInput {
    Signals signals;
    std::vector<SceneEvent> events;
};

/// Clamps a field of an event and maps NaN to `min`, since events come from controllers and files.
inline float clampEventValue(float value, float min, float max) {
    return std::fmin(std::fmax(value, min), max);
}

/// Whether `event` names a settable parameter and has a finite value.
inline bool isValidSetting(const SetParameter& event) {
    return event.id.index < getParameters().size() && event.id != ParameterId("safety.flash_limit") &&
           getParameter(event.id).descriptor.kind != ParameterKind::Text && std::isfinite(event.value);
}

}  // namespace orbitone
