#pragma once

#include <filesystem>
#include <future>

#include "core/time.hpp"
#include "editor/settings.hpp"

namespace orbitone {

/// Persists the settings on a worker thread. Only this process's changes are written, so concurrent processes
/// preserve each other's. The valid entries of a malformed file are used, and the file is backed up before a
/// write that would lose content. Call all methods from one thread.
class SettingsFile {
public:
    SettingsFile(const std::filesystem::path& directory, EndpointResolver resolveEndpoint);

    /// The settings read at construction, or the defaults.
    [[nodiscard]] const Settings& getLoadedSettings() const { return loaded_; }
    /// The latest read or write error; empty if there is none.
    [[nodiscard]] const std::string& getErrorMessage() const { return errorMessage_; }

    /// Starts a write if `settings` has changed. Rate-limited and non-blocking.
    void saveIfChanged(const Settings& settings, Seconds now);
    /// Writes `settings` and blocks until the write completes.
    void flush(const Settings& settings);

private:
    void collectWriteResult();
    void startWrite(const Settings& settings);

    std::filesystem::path path_;
    EndpointResolver resolveEndpoint_;
    Settings loaded_;
    Settings written_;
    std::string errorMessage_;
    Seconds nextWriteTime_{};
    std::future<Settings> pendingWrite_;
};

}  // namespace orbitone
