#pragma once

#include "control/command.hpp"

// The properties of a command that determine how it is ordered and coalesced. All functions are thread-safe.
namespace orbitone {

/// Null unless `command` is a scene event of type `EventType`.
template <typename EventType>
const EventType* getEventIf(const Command& command) {
    return std::get_if<EventType>(std::get_if<SceneEvent>(&command));
}

/// Whether `command` reads or changes the selected preset, so that its order among such commands matters.
/// The others, such as blackout, the master fader and tempo commands, commute with them.
bool dependsOnPreset(const Command& command);

/// Whether `command` does nothing but select a preset.
bool isPresetSelection(const Command& command);

/// Whether `command` is a fader, macro or camera change, which the editor can merge with a running request.
bool isValueEdit(const Command& command);

/// Whether a flood may evict `command`. False for file operations and relative changes, which only the local
/// user can send.
bool isDiscardable(const Command& command);

}  // namespace orbitone
