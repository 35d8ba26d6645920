#pragma once

#include <functional>
#include <future>

#include "editor/autosave_store.hpp"
#include "editor/editor_status.hpp"
#include "editor/preset_document.hpp"
#include "editor/request_queue.hpp"
#include "scene/scene_state.hpp"

namespace orbitone {

/// Returns `input` as a preset's file name without the extension. Throws InputError if it is invalid.
std::string validatePresetName(std::string_view input);

/// Edits, loads and saves the presets of layer 0. Requests run in order, with their I/O on a worker thread,
/// and reach the scene as events. A failed request is logged and has no effect. Call all methods from one
/// thread. editor.cpp has the scheduling and editing, and editor_files.cpp the file operations.
class Editor {
public:
    enum class OverwritePolicy { Keep, Replace };

    /// `overrides` are the `--set` assignments, applied to every preset that it loads.
    Editor(const std::vector<PresetPtr>& setList, std::vector<std::string> overrides);

    /// Call before each tick, and pass the result to that tick ahead of all other events. While
    /// `isSliderHeld`, the current undo step stays open.
    std::vector<SceneEvent> update(const SceneState& scene, Seconds now, bool isSliderHeld);
    /// Blocks until the running job has finished.
    void waitForJob() const {
        if (runningJob_.valid()) runningJob_.wait();
    }
    /// Runs the pending requests on a copy of the scene, then archives unsaved edits. Blocks.
    void finish(SceneState scene);

    /// Call for every other event that is queued for the scene, so that requests keep their order with it.
    void observeEvent(const SceneEvent& event);

    // These address the selected entry.
    void edit(Assignments assignments);
    void undo();
    void redo();
    void revert();
    /// Saves to the preset's file, or to the user preset directory for a factory preset.
    void save();
    /// Saves to the user preset directory. A new `name` adds an entry and reverts the original entry.
    void saveAs(std::string name, OverwritePolicy overwritePolicy);
    /// Renames the user preset that shadows factory preset `name`, so that both can be played.
    void restoreFactoryPreset(std::string name);
    /// Selects preset `name` from the set list, or else loads it from the library.
    void playPreset(std::string name);
    void openPresetFile(std::filesystem::path file);
    void restoreAutosave(const AutosaveEntry& autosave);
    void discardAutosave(const AutosaveEntry& autosave);

    /// True from a request until the update() that returns its last event.
    [[nodiscard]] bool isBusy() const { return !queue_.empty() || (runningJob_.valid() && !isPeriodicJob_); }
    [[nodiscard]] EditorStatus getStatus(const SceneState& scene) const;
    /// The latest autosave error; empty if there is none.
    [[nodiscard]] const std::string& getAutosaveError() const { return autosaveError_; }

private:
    struct Entry {
        PresetPtr saved;
        std::string error;
    };

    /// A copy of the set list, made when a job starts.
    struct SetListSnapshot {
        std::size_t selectedIndex;
        std::vector<EditedEntry> entries;

        [[nodiscard]] const EditedEntry& getSelectedEntry() const { return entries[selectedIndex]; }
    };

    using Completion = std::function<void(const SceneState&)>;      // runs on the caller's thread
    using Job = std::function<Completion(const SetListSnapshot&)>;  // runs on the worker thread

    static Job withErrorReport(std::string errorPrefix, Job job);
    void enqueueJob(std::string errorPrefix, Job job);
    void enqueueDiscardableJob(std::string errorPrefix, Job job);
    void startJob(const SceneState& scene, Job job);
    void completeJob(const SceneState& scene);
    [[nodiscard]] SetListSnapshot makeSnapshot(const SceneState& scene) const;
    Completion runPeriodicTasks(const SetListSnapshot& snapshot);
    Completion applyEdits(const SetListSnapshot& snapshot, const EditBatch& edits);
    void stepHistory(HistoryDirection direction);
    void startNextJob(const SceneState& scene, Seconds now);
    void replacePreset(std::size_t index, const PresetPtr& preset);

    Completion recoverAutosaves(const SetListSnapshot& snapshot);
    Completion reloadEntry(std::size_t index, EditedPreset& current);
    Completion saveEntry(const SetListSnapshot& snapshot, std::size_t index);
    Completion saveEntryAs(const SetListSnapshot& snapshot, std::size_t index, const std::string& name,
                           OverwritePolicy overwritePolicy);
    Completion loadAndSelect(const SetListSnapshot& snapshot, const std::string& nameOrPath);
    /// Returns the entry's index, which equals the entry count if the preset had to be loaded.
    std::size_t findOrLoadEntry(const SetListSnapshot& snapshot, const std::string& nameOrPath);
    void setDocument(std::size_t index, PresetDocument document);

    std::vector<std::string> overrides_;
    std::vector<Entry> entries_;
    std::vector<std::string> libraryNames_;
    std::map<std::string, UserPresetStatus> userPresets_;
    std::vector<AutosaveEntry> archivedAutosaves_;
    std::string autosaveError_;
    std::vector<SceneEvent> events_;
    RequestQueue<Job> queue_;
    ParameterSet superseded_;
    // The entry that a save addresses. Empty while a queued request or event may select another.
    std::optional<std::size_t> selectedIndex_;
    bool isSelectionPending_ = false;
    bool isUndoStepHeld_ = false;
    Seconds nextPeriodicTime_{};
    bool isPeriodicJob_ = false;
    // Accessed only by the worker thread while a job runs.
    std::vector<PresetDocument> documents_;
    AutosaveStore autosaveStore_;
    LibraryIndex libraryIndex_;
    std::future<Completion> runningJob_;
};

}  // namespace orbitone
