#include "editor/editor.hpp"

#include "core/detached_task.hpp"
#include "core/error.hpp"
#include "core/format.hpp"
#include "core/log.hpp"
#include "platform/system_info.hpp"

namespace orbitone {
namespace {

constexpr Seconds kPeriodicInterval = 0.25s;

EditedPreset getEditedPreset(const SceneState& scene, std::size_t index) {
    return scene.getLayer().getEntries()[index].getState();
}

bool isSelection(const SceneEvent& event) {
    const auto* const action = std::get_if<SceneAction>(&event);
    return std::holds_alternative<SelectPreset>(event) ||
           (action != nullptr &&
            (*action == SceneAction::NextPreset || *action == SceneAction::PreviousPreset));
}

}  // namespace

Editor::Editor(const std::vector<PresetPtr>& setList, std::vector<std::string> overrides)
    : overrides_(std::move(overrides)), autosaveStore_(getConfigDirectory() / "unsaved") {
    for (const PresetPtr& preset : setList) {
        entries_.push_back({preset});
        documents_.emplace_back(preset, overrides_);
    }
    enqueueJob("edits not recovered",
               [this](const SetListSnapshot& snapshot) { return recoverAutosaves(snapshot); });
}

std::vector<SceneEvent> Editor::update(const SceneState& scene, Seconds now, bool isSliderHeld) {
    if (!std::exchange(isSelectionPending_, false) && (selectedIndex_ || !isBusy()))
        selectedIndex_ = scene.getLayer().getSelectedIndex();

    if (isReady(runningJob_)) completeJob(scene);
    // A job starts only after the scene has applied the previous job's events, and the events that were
    // queued before its request.
    if (!runningJob_.valid() && events_.empty()) startNextJob(scene, now);
    queue_.markReady();
    if (std::exchange(isUndoStepHeld_, isSliderHeld) != isSliderHeld)
        events_.emplace_back(HoldUndoStep{isSliderHeld});
    return std::exchange(events_, {});
}

void Editor::observeEvent(const SceneEvent& event) {
    if (const auto* const setting = std::get_if<SetParameter>(&event)) superseded_.insert(setting->id);
    if (!isSelection(event)) return;
    selectedIndex_.reset();
    isSelectionPending_ = true;
}

void Editor::startNextJob(const SceneState& scene, Seconds now) {
    // Periodic tasks and requests alternate, so that neither starves.
    if (now >= nextPeriodicTime_ && (queue_.empty() || (!isPeriodicJob_ && nextPeriodicTime_ > 0s))) {
        nextPeriodicTime_ = now + kPeriodicInterval;
        isPeriodicJob_ = true;
        startJob(scene, [this](const SetListSnapshot& snapshot) { return runPeriodicTasks(snapshot); });
    } else if (queue_.canPop()) {
        isPeriodicJob_ = false;
        auto item = queue_.pop();
        if (!item.job) {
            item.job = withErrorReport(
                "not changed", [this, edits = std::move(item.edits)](const SetListSnapshot& snapshot) {
                    return applyEdits(snapshot, edits);
                });
        }
        startJob(scene, std::move(item.job));
    }
}

void Editor::completeJob(const SceneState& scene) {
    const Completion completion = runningJob_.get();
    for (std::size_t index = 0; index < documents_.size(); ++index) {
        const PresetPtr& saved = documents_[index].getSaved();
        if (index == entries_.size()) {
            entries_.push_back({saved});
            events_.emplace_back(ReplacePreset{index, saved});
        }
        entries_[index].saved = saved;
        entries_[index].error = documents_[index].getError();
    }
    if (completion) completion(scene);
}

void Editor::finish(SceneState scene) {
    nextPeriodicTime_ = Seconds::max();
    while (runningJob_.valid() || !queue_.empty()) {
        waitForJob();
        scene.tick({.events = update(scene, 0s, false)});
    }
    autosaveStore_.close(makeSnapshot(scene).entries);
}

Editor::Job Editor::withErrorReport(std::string errorPrefix, Job job) {
    return [errorPrefix = std::move(errorPrefix), job = std::move(job)](const SetListSnapshot& snapshot) {
        try {
            return job(snapshot);
        } catch (const std::exception& error) {
            logMessage("{}: {}", errorPrefix, error.what());
            return Completion();
        }
    };
}

void Editor::enqueueJob(std::string errorPrefix, Job job) {
    queue_.pushJob(withErrorReport(std::move(errorPrefix), std::move(job)), false);
}

void Editor::enqueueDiscardableJob(std::string errorPrefix, Job job) {
    queue_.pushJob(withErrorReport(std::move(errorPrefix), std::move(job)), true);
}

void Editor::startJob(const SceneState& scene, Job job) {
    runningJob_ = std::async(std::launch::async, std::move(job), makeSnapshot(scene));
}

Editor::SetListSnapshot Editor::makeSnapshot(const SceneState& scene) const {
    SetListSnapshot snapshot{scene.getLayer().getSelectedIndex()};
    for (std::size_t index = 0; index < entries_.size(); ++index)
        snapshot.entries.push_back({entries_[index].saved, getEditedPreset(scene, index)});
    return snapshot;
}

Editor::Completion Editor::runPeriodicTasks(const SetListSnapshot& snapshot) {
    std::vector<EditedEntry> entries = snapshot.entries;
    std::vector<Completion> reloads;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (!documents_[index].pollForChange()) continue;
        if (Completion reload = reloadEntry(index, entries[index].current))
            reloads.push_back(std::move(reload));
        entries[index].saved = documents_[index].getSaved();
    }
    std::string errorMessage;
    try {
        autosaveStore_.autosave(entries);
    } catch (const std::exception& error) {
        errorMessage = formatText("autosave failed: {}", error.what());
    }
    return
        [this, errorMessage, reloads, libraryNames = listLibraryNames(), userPresets = libraryIndex_.scan(),
         archivedAutosaves = autosaveStore_.listArchivedEntries()](const SceneState& scene) {
            if (autosaveError_.empty() && !errorMessage.empty()) logLine(errorMessage);
            autosaveError_ = errorMessage;
            libraryNames_ = libraryNames;
            userPresets_ = userPresets;
            archivedAutosaves_ = archivedAutosaves;
            for (const Completion& reload : reloads) reload(scene);
        };
}

void Editor::replacePreset(std::size_t index, const PresetPtr& preset) {
    events_.emplace_back(ReplacePreset{index, preset});
}

void Editor::edit(Assignments assignments) {
    if (!superseded_.empty()) {
        for (const ParameterId id : findAssignedParameters(assignments)) superseded_.erase(id);
    }
    queue_.pushEdit(std::move(assignments));
}

Editor::Completion Editor::applyEdits(const SetListSnapshot& snapshot, const EditBatch& edits) {
    const auto [edited, assigned] = edits.applyTo(snapshot.getSelectedEntry().current.toPreset());
    if (assigned.empty()) return {};

    // Assigning a parameter its `--set` value counts as an edit, although the value is unchanged.
    ParameterSet confirmed = documents_[snapshot.selectedIndex].getOverridden();
    const ParameterSet changed = diffPresets(*snapshot.getSelectedEntry().saved, *edited);
    std::erase_if(confirmed, [&](ParameterId id) { return !assigned.contains(id) || changed.contains(id); });
    documents_[snapshot.selectedIndex].adoptOverrides(confirmed);

    return [this, edited, assigned, index = snapshot.selectedIndex](const SceneState& scene) {
        EditedPreset after{
            edited,
            scene.getLayer().getEntries()[index].getBaseValues()};  // includes changes made while the job ran
        for (const ParameterId id : assigned) {
            if (!superseded_.contains(id)) after.base[id] = edited->values[id];
        }
        replacePreset(index, after.toPreset());
    };
}

void Editor::stepHistory(HistoryDirection direction) {
    queue_.pushJob(
        [this, direction](const SetListSnapshot& snapshot) -> Completion {
            return [this, direction, index = snapshot.selectedIndex](const SceneState& scene) {
                if (const auto event = scene.getLayer().makeHistoryEvent(index, direction))
                    events_.emplace_back(*event);
            };
        },
        true);
}

void Editor::undo() { stepHistory(HistoryDirection::Undo); }

void Editor::redo() { stepHistory(HistoryDirection::Redo); }

void Editor::revert() {
    enqueueJob("not reverted", [this](const SetListSnapshot& snapshot) -> Completion {
        return [this, index = snapshot.selectedIndex](const SceneState&) {
            replacePreset(index, entries_[index].saved);
        };
    });
}

EditorStatus Editor::getStatus(const SceneState& scene) const {
    const LayerState& layer = scene.getLayer();
    const SetListEntry& selected = layer.getEntries()[layer.getSelectedIndex()];
    EditorStatus status{.canUndo = selected.canUndo(),
                        .canRedo = selected.canRedo(),
                        .isBusy = isBusy(),
                        .libraryNames = libraryNames_,
                        .userPresets = userPresets_,
                        .autosaves = archivedAutosaves_};
    for (const auto& [entry, file] : std::views::zip(layer.getEntries(), entries_)) {
        status.setList.push_back({entry.getPreset(), entry.getState() != EditedPreset::fromPreset(file.saved),
                                  file.error, file.saved->path});
    }
    return status;
}

}  // namespace orbitone
