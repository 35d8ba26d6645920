#pragma once

#include <filesystem>

#include <string>

namespace orbitone {

/// Reads a whole regular file. Throws InputError if it is unreadable or larger than `maxBytes`. Thread-safe.
std::string readSmallFile(const std::filesystem::path& path, std::size_t maxBytes);

}  // namespace orbitone
