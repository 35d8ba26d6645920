#pragma once

#include <filesystem>
#include <string_view>

// For user data. These functions block on the disk, so rendered frames use writeAtomically instead.
// Thread-safe.
namespace orbitone {

/// Replaces the contents of `path` atomically, and returns once they would survive a power cut. Follows a
/// symbolic link, keeps the mode and owner, and creates missing directories. Throws Error, also for a
/// read-only file.
void writeDurably(const std::filesystem::path& path, std::string_view bytes);

/// Renames a file and syncs the directory of `destination`. Throws.
void renameDurably(const std::filesystem::path& source, const std::filesystem::path& destination);

}  // namespace orbitone
