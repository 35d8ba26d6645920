#pragma once

#include <compare>
#include <cstdint>
#include <filesystem>
#include <optional>

#include "platform/file.hpp"

// File queries that std::filesystem lacks. All follow symbolic links, and all are thread-safe.
namespace orbitone {

/// Equal for every path and hard link of one file.
struct FileId {
    std::uint64_t device = 0;
    std::uint64_t index = 0;

    auto operator<=>(const FileId&) const = default;
};

/// Returns no value if `path` does not exist.
std::optional<FileId> getFileId(const std::filesystem::path& path);

/// Throws Error unless this process may write to the existing file or directory `path`. The message names
/// `reportedPath`, if that is given.
void requireWritable(const std::filesystem::path& path, const std::filesystem::path& reportedPath = {});

enum class StandardStream { Output, Error };

/// The standard stream that is the same file as `path`, if any.
std::optional<StandardStream> findStandardStream(const std::filesystem::path& path);

/// A duplicate of `stream` that shares its file offset. `name` identifies it in error messages.
File openStandardStream(StandardStream stream, std::string name);

/// A path that refers to this process's standard output.
std::filesystem::path getStandardOutputPath();

/// A path through which this process and its children can open `file`, even after it is renamed or deleted.
std::filesystem::path getDescriptorPath(const File& file);

}  // namespace orbitone
