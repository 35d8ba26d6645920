#pragma once

#include "platform/file_stamp.hpp"
#include "preset/preset_diff.hpp"
#include "scene/edited_preset.hpp"

namespace orbitone {

/// The file of a set list entry. The entry's unsaved edits are its differences from getSaved(): reload()
/// preserves them, and save() writes only them into the file's text. Not thread-safe; methods other than
/// getters block on I/O.
class PresetDocument {
public:
    struct Reload {
        PresetPtr preset;        // the new version with the non-conflicting edits; null if unchanged
        ParameterSet conflicts;  // the edits that the file's own changes replaced
    };

    /// `overrides` are the `--set` assignments that `preset` was loaded with.
    PresetDocument(PresetPtr preset, std::vector<std::string> overrides)
        : saved_(std::move(preset)), overrides_(std::move(overrides)) {}

    /// The preset without unsaved edits, with the overrides.
    [[nodiscard]] const PresetPtr& getSaved() const { return saved_; }
    /// The load error of the file or its media; empty if there is none.
    [[nodiscard]] const std::string& getError() const { return error_; }
    /// The parameters set by `--set`, which save() omits unless they are edited.
    [[nodiscard]] ParameterSet getOverridden() const;

    /// Makes the overrides of `ids` count as edits at the next save.
    void adoptOverrides(const ParameterSet& ids) { adopted_.insert(ids.begin(), ids.end()); }

    /// Whether the file or its media changed and has been stable since the previous call. Text editors save
    /// in several operations.
    bool pollForChange();
    /// Merges the file's current version with the edits in `current`. Reports errors and does not throw.
    Reload reload(const EditedPreset& current);

    /// Writes the edits to `path`, which becomes the document's file. If it already is, call reload() first.
    /// On an exception the document is unchanged.
    void save(const EditedPreset& current, const std::filesystem::path& path);

private:
    [[nodiscard]] std::vector<FileStamp> readStamps() const;
    [[nodiscard]] std::string getText() const;
    Reload merge(const EditedPreset& current, const std::string& text);
    void checkUnchangedOnDisk() const;

    PresetPtr saved_;
    std::vector<std::string> overrides_;
    ParameterSet adopted_;
    std::optional<std::string> text_;  // the latest version that parsed
    std::string error_;
    std::vector<std::filesystem::path> mediaPaths_;
    std::vector<FileStamp> loadedStamps_;
    std::vector<FileStamp> polledStamps_;
};

}  // namespace orbitone
