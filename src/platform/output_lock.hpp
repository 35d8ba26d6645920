#pragma once

#include <filesystem>
#include <optional>

#include "core/frame_range.hpp"
#include "platform/file.hpp"

namespace orbitone {

/// Excludes other writers on this machine from one file, or from a range of a directory's frames. It is a
/// kernel lock on the directory, so it needs no lock file and ends with the process. Not thread-safe.
class OutputLock {
public:
    /// Both create the directory, and throw InputError if another writer holds the lock.
    explicit OutputLock(const std::filesystem::path& file);
    OutputLock(const std::filesystem::path& directory, FrameRange range);
    /// Removes the directories that it created, if they are empty.
    ~OutputLock();

private:
    void acquire(const std::filesystem::path& output, FrameRange offsets);
    bool tryLock(FrameRange offsets);

    std::filesystem::path directory_;
    std::filesystem::path existingAncestor_;
    std::optional<File> handle_;
};

}  // namespace orbitone
