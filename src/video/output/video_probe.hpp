#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace orbitone {

/// The state of a video file that an earlier render wrote.
struct PartialVideoInfo {
    std::optional<std::string> settingsTag;
    std::int64_t frameCount = 0;
    std::int64_t intactFrameCount = 0;  // frames before the last key frame, which are known to be complete
    bool isCorrupt = false;
};

/// Returns nullopt if the file is missing or empty, as it is until its first frames are encoded. Thread-safe.
std::optional<PartialVideoInfo> probeVideo(const std::filesystem::path& path);

}  // namespace orbitone
