#include "platform/system_info.hpp"

#include <unistd.h>

#include <cstdlib>

namespace orbitone {

std::uint64_t getPhysicalMemoryBytes() {
    return static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) *
           static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
}

std::filesystem::path getConfigDirectory() {
    const char* const configHome = std::getenv("XDG_CONFIG_HOME");
    if (configHome != nullptr && *configHome != '\0') return std::filesystem::path(configHome) / "orbitone";
    const char* const home = std::getenv("HOME");
    return std::filesystem::path(home != nullptr ? home : "/") / ".config" / "orbitone";
}

}  // namespace orbitone
