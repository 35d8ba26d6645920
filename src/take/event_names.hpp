#pragma once

#include <string_view>

#include "scene/events.hpp"

// The serialised name and fields of each event. Released names must not change. Thread-safe.
namespace orbitone {

constexpr std::string_view getSerializedName(SceneAction action) {
    switch (action) {
        case SceneAction::NextPreset:
            return "next";
        case SceneAction::PreviousPreset:
            return "previous";
        case SceneAction::ToggleRepel:
            return "repel";
        case SceneAction::TogglePause:
            return "pause";
        case SceneAction::Reset:
            return "reset";
        case SceneAction::Mutate:
            return "mutate";
        case SceneAction::Undo:
            return "undo";
        case SceneAction::ToggleAutopilot:
            return "autopilot";
        case SceneAction::ToggleBlackout:
            return "blackout";
    }
    return "";
}

constexpr std::string_view getSerializedName(SceneSwitch target) {
    switch (target) {
        case SceneSwitch::Pause:
            return "pause";
        case SceneSwitch::Repel:
            return "repel";
        case SceneSwitch::Autopilot:
            return "autopilot";
        case SceneSwitch::Blackout:
            return "blackout";
    }
    return "";
}

/// Passes the fields of `event` to `visitFields`, which writes or reads them, and returns the event's name.
template <typename EventType, typename FieldVisitor>
std::string_view describeEvent(EventType& event, FieldVisitor&& visitFields) {
    const auto describe = [&](std::string_view name, auto&... fields) {
        visitFields(fields...);
        return name;
    };
    if constexpr (std::is_same_v<EventType, SceneAction>) {
        return describe("action", event);
    } else if constexpr (std::is_same_v<EventType, SelectPreset>) {
        return describe("select", event.index);
    } else if constexpr (std::is_same_v<EventType, ReplacePreset>) {
        return describe("replace", event);
    } else if constexpr (std::is_same_v<EventType, RestoreEntry>) {
        return describe("restore", event.isImmediate, event);
    } else if constexpr (std::is_same_v<EventType, HoldUndoStep>) {
        return describe("hold", event.isHeld);
    } else if constexpr (std::is_same_v<EventType, SetParameter>) {
        return describe("set", event);
    } else if constexpr (std::is_same_v<EventType, SetSwitch>) {
        return describe("switch", event.target, event.isOn);
    } else if constexpr (std::is_same_v<EventType, SetMaster>) {
        return describe("master", event.level);
    } else if constexpr (std::is_same_v<EventType, AdjustMacro>) {
        return describe("macro", event.index, event.delta);
    } else if constexpr (std::is_same_v<EventType, MovePointer>) {
        return describe("pointer", event.position.x, event.position.y, event.isPressed);
    } else if constexpr (std::is_same_v<EventType, MoveCamera>) {
        return describe("camera", event.yaw, event.pitch, event.zoom);
    } else {
        static_assert(std::is_same_v<EventType, AddAttractor>, "a new event needs its name and fields here");
        return describe("attractor", event.position.x, event.position.y, event.strength);
    }
}

}  // namespace orbitone
