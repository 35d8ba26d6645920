#include "editor/settings_file.hpp"

#include <utility>

#include "core/detached_task.hpp"
#include "core/error.hpp"
#include "core/format.hpp"
#include "core/log.hpp"
#include "core/small_file.hpp"
#include "core/text.hpp"
#include "editor/settings_json.hpp"
#include "platform/directory_lock.hpp"
#include "platform/durable_file.hpp"
#include "platform/file_stamp.hpp"

namespace orbitone {
namespace {

namespace fs = std::filesystem;

constexpr Seconds kWriteInterval = 0.25s;
constexpr std::size_t kMaxReportedWarnings = 3;

struct StoredSettings {
    std::string text;
    ParsedSettings parsed;
};

/// Empty if there is no file. Throws InputError.
std::optional<StoredSettings> readSettings(const fs::path& path, const EndpointResolver& resolveEndpoint) {
    std::error_code ignoredError;
    if (!fs::exists(path, ignoredError)) return std::nullopt;
    const std::string text = readSmallFile(path, Settings::kMaxBytes);
    return StoredSettings{
        text, withErrorContext(path.string(), [&] { return parseSettings(text, resolveEndpoint); })};
}

/// The first unused backup path, or one that already contains `text` because an earlier write failed.
fs::path findBackupPath(const fs::path& path, const std::optional<std::string>& text) {
    for (int suffix = 1; true; ++suffix) {
        fs::path backup = formatText("{}.unread-{}", path.string(), suffix);
        if (!fs::exists(backup) || (text && hasContents(backup, *text))) return backup;
    }
}

/// As readSettings, but first backs up the file if the next write would lose any of its content.
std::optional<StoredSettings> readAndBackUp(const fs::path& path, const EndpointResolver& resolveEndpoint) {
    std::optional<StoredSettings> stored;
    try {
        stored = readSettings(path, resolveEndpoint);
    } catch (const InputError&) {
        const fs::path backup = findBackupPath(path, std::nullopt);
        renameDurably(path, backup);
        logMessage("moved the unreadable settings file to {}", backup.string());
    }
    if (!stored || stored->parsed.isLossless) return stored;
    if (const fs::path backup = findBackupPath(path, stored->text); !fs::exists(backup)) {
        writeDurably(backup, stored->text);
        logMessage("backed up the previous settings file to {}", backup.string());
    }
    return stored;
}

std::string formatWarnings(std::span<const std::string> warnings) {
    const std::size_t reportedCount = std::min(warnings.size(), kMaxReportedWarnings);
    return joinStrings(warnings.first(reportedCount), "; ") +
           (warnings.size() > reportedCount ? formatText("; and {} more", warnings.size() - reportedCount)
                                            : "");
}

}  // namespace

SettingsFile::SettingsFile(const fs::path& directory, EndpointResolver resolveEndpoint)
    : path_(directory / "settings.json"), resolveEndpoint_(std::move(resolveEndpoint)) {
    try {
        const ParsedSettings parsed = readSettings(path_, resolveEndpoint_).value_or(StoredSettings()).parsed;
        written_ = loaded_ = parsed.settings;
        if (!parsed.warnings.empty())
            errorMessage_ = formatText("ignored invalid entries in {}: {}", path_.string(),
                                       formatWarnings(parsed.warnings));
    } catch (const InputError& error) {
        errorMessage_ = formatText("settings not loaded: {}", error.what());
    }
}

void SettingsFile::saveIfChanged(const Settings& settings, Seconds now) {
    if (pendingWrite_.valid() && !isReady(pendingWrite_)) return;
    collectWriteResult();
    if (now < nextWriteTime_) return;
    nextWriteTime_ = now + kWriteInterval;
    startWrite(settings);
}

void SettingsFile::flush(const Settings& settings) {
    collectWriteResult();
    startWrite(settings);
    collectWriteResult();
}

void SettingsFile::collectWriteResult() try {
    if (!pendingWrite_.valid()) return;
    written_ = pendingWrite_.get();
    errorMessage_.clear();
} catch (const std::exception& error) {
    const std::string message = formatText("settings not saved: {}", error.what());
    if (std::exchange(errorMessage_, message) != message) logLine(message);
}

void SettingsFile::startWrite(const Settings& settings) {
    if (settings == written_) return;
    pendingWrite_ = std::async(
        std::launch::async, [path = path_, resolveEndpoint = resolveEndpoint_, before = written_, settings] {
            fs::create_directories(path.parent_path());
            DirectoryLock lock(path.parent_path());
            lock.lock(DirectoryLock::Mode::Exclusive);
            const StoredSettings stored =
                readAndBackUp(path, resolveEndpoint).value_or(StoredSettings{.parsed = {before}});
            writeDurably(
                path, updateSettingsJson(stored.text, mergeSettings(stored.parsed.settings, before, settings),
                                         resolveEndpoint));
            return settings;
        });
}

}  // namespace orbitone
