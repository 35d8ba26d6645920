#pragma once

#include <span>

#include "platform/directory_lock.hpp"
#include "scene/edited_preset.hpp"
#include "scene/events.hpp"

namespace orbitone {

/// A set list entry's saved and current versions.
struct EditedEntry {
    PresetPtr saved;
    EditedPreset current;
};

/// An archived autosave: edits from an earlier session, or edits that a newer file replaced.
struct AutosaveEntry {
    std::string name;
    std::string timeLabel;
    std::filesystem::path file;
};

/// Autosaves edits as ordinary preset files. A running session writes to `directory/live`, so files found
/// there at startup were left by a crash. Not thread-safe; every method except the constructor blocks on I/O.
class AutosaveStore {
public:
    explicit AutosaveStore(std::filesystem::path directory)
        : directory_(std::move(directory)), lock_(getLiveDirectory()) {}

    /// Returns a crashed session's edits of the presets in `entries`, and archives its other edits.
    std::vector<ReplacePreset> recover(std::span<const EditedEntry> entries);
    void autosave(std::span<const EditedEntry> entries);
    /// Archives the edits of `entry`, if any. On failure, logs them and returns false.
    bool archive(const EditedEntry& entry);
    /// Ends the session. Archives each entry's edits, unless only macro values changed.
    void close(std::span<const EditedEntry> entries);

    /// Newest first.
    [[nodiscard]] std::vector<AutosaveEntry> listArchivedEntries() const;

private:
    struct LiveAutosave {
        std::filesystem::path file;
        EditedPreset preset;
    };

    [[nodiscard]] std::filesystem::path getLiveDirectory() const { return directory_ / "live"; }

    std::filesystem::path directory_;
    std::map<std::size_t, LiveAutosave> liveAutosaves_;
    DirectoryLock lock_;  // held shared while there are edits, so that no other process recovers them
};

}  // namespace orbitone
