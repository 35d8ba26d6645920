#pragma once

#include <filesystem>
#include <tuple>

#include "core/small_file.hpp"

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// Changes when a file is written, replaced, removed or given other permissions.
using FileStamp = std::tuple<std::filesystem::file_time_type, std::uintmax_t, std::filesystem::perms>;

inline FileStamp readFileStamp(const std::filesystem::path& path) {
    std::error_code ignoredError;  // a missing file has a distinct stamp
    return {std::filesystem::last_write_time(path, ignoredError),
            std::filesystem::file_size(path, ignoredError),
            std::filesystem::status(path, ignoredError).permissions()};
}

inline bool hasContents(const std::filesystem::path& file, const std::string& bytes) {
    std::error_code ignoredError;
    return std::filesystem::file_size(file, ignoredError) == bytes.size() &&
           readSmallFile(file, bytes.size()) == bytes;
}

}  // namespace orbitone
