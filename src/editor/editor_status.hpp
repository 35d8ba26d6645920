#pragma once

#include "editor/autosave_store.hpp"
#include "editor/library_index.hpp"

namespace orbitone {

struct SetListEntryStatus {
    PresetPtr preset;
    bool isEdited = false;
    std::string error;                // the load error; empty if there is none
    std::filesystem::path savedPath;  // empty for a factory preset
};

/// A copy of the editor's state. A plain value, so any thread may read it.
struct EditorStatus {
    std::vector<SetListEntryStatus> setList;
    bool canUndo = false;
    bool canRedo = false;
    bool isBusy = false;
    std::vector<std::string> libraryNames;
    std::map<std::string, UserPresetStatus> userPresets;
    std::vector<AutosaveEntry> autosaves;  // newest first

    /// Null if the user's directory has no preset named `name`.
    [[nodiscard]] const UserPresetStatus* findUserPreset(const std::string& name) const;
    /// Whether saving entry `index` under `name` would replace a file other than its own.
    [[nodiscard]] bool wouldReplace(std::size_t index, const std::string& name) const;
};

}  // namespace orbitone
