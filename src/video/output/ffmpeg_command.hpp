#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "platform/watched_process.hpp"
#include "video/output/codec.hpp"

namespace orbitone {

/// Builds the argument list of ffmpeg or ffprobe. Not thread-safe.
class FfmpegCommand {
public:
    explicit FfmpegCommand(const char* program = "ffmpeg") : arguments_{program, "-v", "error"} {}

    /// Splits `options` at spaces, so it must not contain a user's text.
    FfmpegCommand& addOptions(std::string_view options);
    FfmpegCommand& addArgument(std::string_view text);
    FfmpegCommand& addPath(const std::filesystem::path& path);
    FfmpegCommand& addInput(const std::filesystem::path& path) { return addArgument("-i").addPath(path); }
    FfmpegCommand& addComment(std::string_view text);
    /// A fragmented file remains playable when truncated; an unfragmented one has the index that editors
    /// need.
    FfmpegCommand& addOutput(const Codec& codec, const std::filesystem::path& path, bool isFragmented);

    /// Throws Error if the program is not installed.
    [[nodiscard]] WatchedProcess start() const;

private:
    std::vector<std::string> arguments_;
    std::filesystem::path outputPath_;
};

}  // namespace orbitone
