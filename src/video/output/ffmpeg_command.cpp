#include "video/output/ffmpeg_command.hpp"

#include "core/error.hpp"
#include "core/text_parsing.hpp"

namespace orbitone {

FfmpegCommand& FfmpegCommand::addOptions(std::string_view options) {
    arguments_.append_range(splitTokens(options));
    return *this;
}

FfmpegCommand& FfmpegCommand::addArgument(std::string_view text) {
    arguments_.emplace_back(text);
    return *this;
}

// The `file:` prefix stops ffmpeg from parsing a colon as a protocol or a leading dash as an option.
FfmpegCommand& FfmpegCommand::addPath(const std::filesystem::path& path) {
    return addArgument("file:" + path.string());
}

FfmpegCommand& FfmpegCommand::addComment(std::string_view text) {
    return text.empty() ? *this : addArgument("-metadata").addArgument(formatText("comment={}", text));
}

FfmpegCommand& FfmpegCommand::addOutput(const Codec& codec, const std::filesystem::path& path,
                                        bool isFragmented) {
    if (codec.getContainer() == "webm") {
        addOptions("-cluster_time_limit 1000");
    } else {
        addOptions("-use_editlist 1");  // skips AAC's priming samples
        addOptions(isFragmented ? "-frag_duration 500000 -movflags +empty_moov+delay_moov+write_colr"
                                : "-movflags +faststart+write_colr");
    }
    if (isFragmented) addOptions("-flush_packets 1");
    outputPath_ = path;
    return addOptions("-y -f").addArgument(codec.getContainer()).addPath(path);
}

WatchedProcess FfmpegCommand::start() const try {
    return {arguments_, outputPath_};
} catch (const ProgramNotFoundError&) {
    throw Error("video files need {}, which is not installed; a PNG sequence does not", arguments_.front());
}

}  // namespace orbitone
