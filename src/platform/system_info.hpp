#pragma once

#include <cstdint>
#include <filesystem>

// Every function is thread-safe.
namespace orbitone {

std::uint64_t getPhysicalMemoryBytes();

/// The directory of the user's settings and presets. It may not exist yet.
std::filesystem::path getConfigDirectory();

}  // namespace orbitone
