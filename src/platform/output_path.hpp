#pragma once

#include <filesystem>

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// The absolute path that writing to `path` affects: it follows symbolic links, also dangling ones.
std::filesystem::path resolvePath(const std::filesystem::path& path);

/// The visible sibling of `file` that holds its replacement until that is complete. It keeps the extension.
std::filesystem::path getPartialPath(const std::filesystem::path& file);

/// Throws InputError if `path` cannot be a file, or if it exists and `overwrite` is false.
void checkOutputPath(const std::filesystem::path& path, bool overwrite);

}  // namespace orbitone
