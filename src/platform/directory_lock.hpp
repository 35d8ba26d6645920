#pragma once

#include <filesystem>

namespace orbitone {

/// An advisory lock that lets several processes share a directory. The kernel releases it if the process
/// crashes. Not thread-safe.
class DirectoryLock {
public:
    enum class Mode { Unlocked, Shared, Exclusive, TryExclusive };

    explicit DirectoryLock(std::filesystem::path directory) : directory_(std::move(directory)) {}
    DirectoryLock(const DirectoryLock&) = delete;
    DirectoryLock& operator=(const DirectoryLock&) = delete;
    ~DirectoryLock();

    /// Returns false if the directory is missing, or if `mode` is TryExclusive and another process holds the
    /// lock.
    bool lock(Mode mode);

private:
    std::filesystem::path directory_;
    int descriptor_ = -1;
};

}  // namespace orbitone
