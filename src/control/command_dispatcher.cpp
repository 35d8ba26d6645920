#include "control/command_dispatcher.hpp"

#include "control/command_traits.hpp"
#include "core/text.hpp"
#include "core/text_parsing.hpp"
#include "editor/file_kinds.hpp"

namespace orbitone {
namespace {

template <typename... Visitors>
struct Overloaded : Visitors... {
    using Visitors::operator()...;
};

/// Whether `command` loads an image or a model, whose role depends on the selected preset's values.
bool isMediaFile(const Command& command) {
    const auto* const file = std::get_if<OpenFile>(&command);
    const std::optional<FileKind> kind = file != nullptr ? detectFileKind(file->path) : std::nullopt;
    return kind == FileKind::Image || kind == FileKind::Model;
}

}  // namespace

CommandDispatcher::CommandDispatcher(Editor& editor, Settings& settings, SessionHandler sessionHandler)
    : editor_(editor), settings_(settings), sessionHandler_(std::move(sessionHandler)) {}

std::vector<SceneEvent> makeRestoreEvents(const Settings& settings, std::span<const std::string> overrides) {
    std::vector<SceneEvent> events;
    for (const auto& [id, value] : settings.audioValues) {
        const auto isOverride = [&name = getParameter(id).name](std::string_view assignment) {
            return toLowerCase(trimWhitespace(assignment.substr(0, assignment.find('=')))) == name;
        };
        if (std::ranges::none_of(overrides, isOverride)) events.emplace_back(SetParameter{id, value});
    }
    return events;
}

void CommandDispatcher::dispatch(Command command) {
    if (!dependsOnPreset(command)) return execute(command, nullptr);
    deferred_.push(std::move(command));
    releaseDeferred(nullptr);
}

std::vector<SceneEvent> CommandDispatcher::collectEvents(const SceneState& scene, Seconds time,
                                                         bool isDragging) {
    events_.insert_range(events_.begin(), editor_.update(scene, time, isDragging));
    if (!editor_.isBusy()) barrier_ = Barrier::None;
    releaseDeferred(&scene);
    return std::exchange(events_, {});
}

void CommandDispatcher::finish(SceneState scene) {
    while (hasDeferredCommands() || !events_.empty()) {
        editor_.waitForJob();
        scene.tick({.events = collectEvents(scene, Seconds(0), false)});
    }
    editor_.finish(std::move(scene));
}

void CommandDispatcher::releaseDeferred(const SceneState* scene) {
    while (hasDeferredCommands() && !isBlocked(deferred_.front())) {
        if (isMediaFile(deferred_.front()) &&
            (scene == nullptr || std::ranges::any_of(events_, isPresetSelection)))
            return;
        execute(deferred_.pop(), scene);
    }
}

bool CommandDispatcher::isBlocked(const Command& command) const {
    const bool isEdit = isValueEdit(command) || std::holds_alternative<EditPreset>(command);
    return barrier_ == Barrier::All || (barrier_ == Barrier::AllExceptEdits && !isEdit);
}

Editor& CommandDispatcher::beginRequest(Barrier barrier) {
    barrier_ = barrier;
    return editor_;
}

void CommandDispatcher::execute(const Command& command, const SceneState* scene) {
    using enum Barrier;
    std::visit(
        Overloaded{
            [&](const SceneEvent& event) { execute(event); },
            [&](const AppCommand& appCommand) { execute(appCommand); },
            [&](const PlayPreset& play) { beginRequest(All).playPreset(play.name); },
            [&](const EditPreset& edit) { beginRequest(AllExceptEdits).edit(edit.assignments); },
            [&](const OpenFile& file) { openFile(file.path, scene); },
            [&](const SavePresetAs& save) {
                beginRequest(All).saveAs(save.name, save.overwrite ? Editor::OverwritePolicy::Replace
                                                                   : Editor::OverwritePolicy::Keep);
            },
            [&](const RestoreFactoryPreset& restore) {
                beginRequest(All).restoreFactoryPreset(restore.name);
            },
            [&](const RestoreAutosave& restore) { beginRequest(All).restoreAutosave(restore.autosave); },
            [&](const DiscardAutosave& discard) { editor_.discardAutosave(discard.autosave); },
            [&](const auto& sessionCommand) { sessionHandler_(sessionCommand); }},
        command);
}

void CommandDispatcher::execute(const SceneEvent& event) {
    events_.push_back(event);
    editor_.observeEvent(event);
    const auto* const setParameter = std::get_if<SetParameter>(&event);
    if (setParameter == nullptr) return;
    const ParameterDescriptor& descriptor = getParameter(setParameter->id).descriptor;
    if (descriptor.scope == ParameterScope::Global)
        settings_.audioValues[setParameter->id] = clampToRange(descriptor, setParameter->value);
}

void CommandDispatcher::execute(AppCommand command) {
    switch (command) {
        case AppCommand::SavePreset:
            return beginRequest(Barrier::AllExceptEdits).save();
        case AppCommand::RevertPreset:
            return beginRequest(Barrier::All).revert();
        case AppCommand::UndoEdit:
            return beginRequest(Barrier::All).undo();
        case AppCommand::RedoEdit:
            return beginRequest(Barrier::All).redo();
        default:
            return sessionHandler_(command);
    }
}

void CommandDispatcher::openFile(const std::filesystem::path& path, const SceneState* scene) {
    const FileKind kind = detectFileKind(path).value_or(FileKind::Track);  // the audio decoder validates it
    if (kind == FileKind::Track) return sessionHandler_(AudioInput{AudioInput::Kind::File, path.string()});
    if (kind == FileKind::Preset) return beginRequest(Barrier::All).openPresetFile(path);
    beginRequest(Barrier::AllExceptEdits)
        .edit(makeMediaEdit(path, kind, scene->getLayer().getSelectedBaseValues()));
}

}  // namespace orbitone
