#include "editor/autosave_store.hpp"

#include <random>

#include "core/error.hpp"
#include "core/format.hpp"
#include "core/log.hpp"
#include "core/text.hpp"
#include "editor/autosave_file.hpp"
#include "preset/preset_writer.hpp"

namespace orbitone {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxFileStemBytes = 150;

/// Files are `NAME.ORIGINAL.UNIQUE.toml`, where ORIGINAL is a hash of the preset that was edited.
std::string makeNamePrefix(const Preset& saved) {
    const std::size_t presetHash =
        std::hash<std::string>{}(serializePreset(saved, saved.values, std::nullopt));
    return formatText("{}.{:x}.", saved.name.substr(0, kMaxFileStemBytes), presetHash);
}

std::vector<fs::path> listFilesNewestFirst(const fs::path& directory) {
    std::vector<fs::path> files;
    std::error_code ignoredError;
    for (const auto& entry : fs::directory_iterator(directory, ignoredError)) {
        if (entry.path().extension() == ".toml") files.push_back(entry.path());
    }
    std::ranges::sort(files, std::greater(),
                      [&](const fs::path& file) { return fs::last_write_time(file, ignoredError); });
    return files;
}

fs::path makeFileName(const Preset& saved) {
    return formatText("{}{:x}.toml", makeNamePrefix(saved), std::random_device{}());
}

/// `motion.drag=3 colour.palette="#fff"`
std::string formatEdits(const EditedEntry& entry) {
    const PresetPtr edited = entry.current.toPreset();
    std::vector<std::string> assignments;
    for (const ParameterId id : diffPresets(*entry.saved, *edited))
        assignments.push_back(getParameter(id).name + "=" +
                              formatTomlValue(getParameter(id), *edited, edited->values, std::nullopt));
    return joinStrings(assignments, " ");
}

}  // namespace

std::vector<ReplacePreset> AutosaveStore::recover(std::span<const EditedEntry> entries) {
    std::vector<ReplacePreset> recovered;
    if (!lock_.lock(DirectoryLock::Mode::TryExclusive)) return recovered;
    for (const fs::path& file : listFilesNewestFirst(getLiveDirectory())) {
        std::size_t index = 0;
        while (index < entries.size() &&
               (liveAutosaves_.contains(index) ||
                !file.filename().string().starts_with(makeNamePrefix(*entries[index].saved))))
            ++index;
        try {
            if (index < entries.size()) {
                recovered.push_back({index, AutosaveFile::read(file).applyTo(*entries[index].saved)});
                liveAutosaves_[index] = {file, EditedPreset::fromPreset(recovered.back().preset)};
                continue;
            }
        } catch (const InputError& error) {
            logMessage("edits not recovered: {}", error.what());
        }
        std::error_code ignoredError;
        fs::rename(file, directory_ / file.filename(), ignoredError);
    }
    lock_.lock(liveAutosaves_.empty() ? DirectoryLock::Mode::Unlocked : DirectoryLock::Mode::Shared);
    return recovered;
}

void AutosaveStore::autosave(std::span<const EditedEntry> entries) {
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const auto& [saved, current] = entries[index];
        const auto previous = liveAutosaves_.find(index);
        if (previous != liveAutosaves_.end() && previous->second.preset == current &&
            current != EditedPreset::fromPreset(saved))
            continue;
        const fs::path previousFile = previous != liveAutosaves_.end() ? previous->second.file : fs::path();
        fs::path file;
        if (current != EditedPreset::fromPreset(saved)) {
            file = previousFile.filename().string().starts_with(makeNamePrefix(*saved))
                       ? previousFile
                       : getLiveDirectory() / makeFileName(*saved);
            fs::create_directories(getLiveDirectory());
            lock_.lock(DirectoryLock::Mode::Shared);
            AutosaveFile::write(file, *saved, current);
            liveAutosaves_[index] = {file, current};
        } else {
            liveAutosaves_.erase(index);
        }
        if (!previousFile.empty() && previousFile != file) fs::remove(previousFile);
    }
}

bool AutosaveStore::archive(const EditedEntry& entry) try {
    if (entry.current == EditedPreset::fromPreset(entry.saved)) return true;
    AutosaveFile::write(directory_ / makeFileName(*entry.saved), *entry.saved, entry.current);
    logMessage("the unsaved edits of '{}' were autosaved; restore them on the Play page", entry.saved->name);
    return true;
} catch (const std::exception& error) {
    logMessage("the unsaved edits of '{}' could not be autosaved: {}. The edits were: {}", entry.saved->name,
               error.what(), formatEdits(entry));
    return false;
}

void AutosaveStore::close(std::span<const EditedEntry> entries) {
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const EditedPreset saved = EditedPreset::fromPreset(entries[index].saved);
        const bool isEdited = entries[index].current.withMacrosFrom(saved) != saved;
        // If archiving fails, the live autosave remains and is recovered at the next start.
        if (isEdited && !archive(entries[index])) continue;
        std::error_code ignoredError;
        if (const auto liveAutosave = liveAutosaves_.find(index); liveAutosave != liveAutosaves_.end())
            fs::remove(liveAutosave->second.file, ignoredError);
    }
    liveAutosaves_.clear();
}

std::vector<AutosaveEntry> AutosaveStore::listArchivedEntries() const {
    std::vector<AutosaveEntry> archivedEntries;
    for (const fs::path& file : listFilesNewestFirst(directory_)) {
        std::error_code ignoredError;
        const auto writeTime = std::chrono::file_clock::to_sys(fs::last_write_time(file, ignoredError));
        archivedEntries.push_back(
            {file.stem().stem().stem().string(), formatLocalTime(writeTime, "%Y-%m-%d %H:%M"), file});
    }
    return archivedEntries;
}

}  // namespace orbitone
