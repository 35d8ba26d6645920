#include "video/output/video_probe.hpp"

#include <sstream>

#include "core/interrupt.hpp"
#include "core/text.hpp"
#include "video/output/ffmpeg_command.hpp"

namespace orbitone {

namespace fs = std::filesystem;

std::optional<PartialVideoInfo> probeVideo(const fs::path& path) {
    if (!fs::exists(path) || fs::is_empty(path)) return std::nullopt;
    WatchedProcess process =
        FfmpegCommand("ffprobe")
            .addOptions("-select_streams v:0 -show_entries packet=flags:format_tags=comment")
            .addOptions("-of default=noprint_wrappers=1")
            .addPath(path)
            .start();
    try {
        process.wait();
    } catch (const Error&) {
        throwIfInterrupted();
        return PartialVideoInfo{};  // not a video, so it has no settings tag
    }
    PartialVideoInfo videoInfo{.isCorrupt = !process.getStderrTail().empty()};
    std::istringstream lines(process.readOutput());
    constexpr std::string_view kCommentPrefix = "tag:comment=";
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("flags=K")) videoInfo.intactFrameCount = videoInfo.frameCount;
        if (line.starts_with("flags=")) ++videoInfo.frameCount;
        if (toLowerCase(line).starts_with(kCommentPrefix))
            videoInfo.settingsTag = line.substr(kCommentPrefix.size());
    }
    return videoInfo;
}

}  // namespace orbitone
