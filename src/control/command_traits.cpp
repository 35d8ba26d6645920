#include "control/command_traits.hpp"

#include "editor/file_kinds.hpp"

namespace orbitone {
namespace {

template <typename... Types>
bool isCommandOf(const Command& command) {
    return (std::holds_alternative<Types>(command) || ...);
}

template <typename... EventTypes>
bool isEventOf(const Command& command) {
    return ((getEventIf<EventTypes>(command) != nullptr) || ...);
}

template <typename Enum>
bool isAnyOf(const Enum* value, std::initializer_list<Enum> candidates) {
    return value != nullptr && std::ranges::contains(candidates, *value);
}

}  // namespace

bool dependsOnPreset(const Command& command) {
    if (const auto* event = getEventIf<SetParameter>(command))
        return getParameter(event->id).descriptor.scope != ParameterScope::Global;
    // Auto-advance selects presets, and `autopilot.enabled` sets the same switch.
    if (const auto* event = getEventIf<SetSwitch>(command)) return event->target == SceneSwitch::Autopilot;
    if (const auto* action = getEventIf<SceneAction>(command)) {
        return !isAnyOf(action,
                        {SceneAction::ToggleBlackout, SceneAction::TogglePause, SceneAction::ToggleRepel});
    }
    if (std::holds_alternative<SceneEvent>(command))
        return !isEventOf<SetMaster, MovePointer, AddAttractor>(command);
    if (const auto* file = std::get_if<OpenFile>(&command))
        return detectFileKind(file->path).value_or(FileKind::Track) != FileKind::Track;
    return isAnyOf(std::get_if<AppCommand>(&command), {AppCommand::SavePreset, AppCommand::RevertPreset,
                                                       AppCommand::UndoEdit, AppCommand::RedoEdit}) ||
           isCommandOf<PlayPreset, EditPreset, SavePresetAs, RestoreFactoryPreset, RestoreAutosave,
                       DiscardAutosave>(command);
}

bool isPresetSelection(const Command& command) {
    return isCommandOf<PlayPreset>(command) || isEventOf<SelectPreset>(command) ||
           isAnyOf(getEventIf<SceneAction>(command), {SceneAction::NextPreset, SceneAction::PreviousPreset});
}

bool isValueEdit(const Command& command) { return isEventOf<SetParameter, AdjustMacro, MoveCamera>(command); }

bool isDiscardable(const Command& command) {
    return !(
        isEventOf<AdjustMacro, MoveCamera>(command) ||
        isAnyOf(getEventIf<SceneAction>(command), {SceneAction::ToggleAutopilot, SceneAction::Undo}) ||
        isAnyOf(std::get_if<AppCommand>(&command), {AppCommand::SavePreset, AppCommand::RevertPreset}) ||
        isCommandOf<OpenFile, SavePresetAs, RestoreFactoryPreset, RestoreAutosave, DiscardAutosave>(command));
}

}  // namespace orbitone
