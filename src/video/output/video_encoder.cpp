#include "video/output/video_encoder.hpp"

#include <cmath>

#include "core/log.hpp"
#include "video/output/ffmpeg_command.hpp"

namespace orbitone {
namespace {

std::string formatVideoFilters(const Codec& codec, const VideoStreamInfo& streamInfo) {
    const std::string_view pixelFormat =
        streamInfo.pixelFormat.hasAlpha ? codec.alphaPixelFormat : codec.opaquePixelFormat;
    const auto alignUp = [&](int length) {
        return (length + codec.sizeAlignment - 1) / codec.sizeAlignment * codec.sizeAlignment;
    };
    const Size size{alignUp(streamInfo.size.width), alignUp(streamInfo.size.height)};
    std::string filters;
    if (size != streamInfo.size) {
        logMessage("{} requires a width and height divisible by {}: the video is padded to {}x{}", codec.name,
                   codec.sizeAlignment, size.width, size.height);
        filters = formatText("pad={}:{}:color=black@0,", size.width, size.height);
    }
    const bool isYuv = pixelFormat.starts_with("yuv");
    if (isYuv) filters += "scale=out_color_matrix=bt709:out_range=tv:flags=area+accurate_rnd,";
    return filters + formatText("format={},setparams=color_primaries=bt709:color_trc=bt709{}", pixelFormat,
                                isYuv ? ":colorspace=bt709" : "");
}

FfmpegCommand makeEncodeCommand(const Codec& codec, const std::filesystem::path& path,
                                const VideoStreamInfo& streamInfo, bool isLive, std::string_view comment) {
    const bool isYuv = codec.opaquePixelFormat.starts_with("yuv");
    return FfmpegCommand()
        .addOptions("-probesize 32 -f nut -i pipe:0 -fps_mode passthrough -vf")
        .addArgument(formatVideoFilters(codec, streamInfo))
        .addOptions(codec.videoOptions)
        .addOptions(streamInfo.pixelFormat.hasAlpha ? codec.alphaOptions : codec.opaqueOptions)
        .addOptions(isLive ? codec.liveOptions : codec.offlineOptions)
        .addOptions(formatText("-g {}", std::ceil(streamInfo.rate.getFramesPerSecond())))
        .addOptions("-color_primaries bt709 -color_trc bt709")
        .addOptions(isYuv ? "-colorspace bt709 -color_range tv" : "-colorspace rgb -color_range pc")
        .addOptions(streamInfo.audio != nullptr ? codec.audioOptions : "")
        .addComment(comment)
        .addOutput(codec, path, true);
}

}  // namespace

VideoEncoder::VideoEncoder(const Codec& codec, const std::filesystem::path& path,
                           const VideoStreamInfo& streamInfo, bool isLive, std::string_view comment)
    : process_(makeEncodeCommand(codec, path, streamInfo, isLive, comment).start()),
      stream_(streamInfo, [this](std::string_view bytes) { process_.write(bytes); }) {}

void VideoEncoder::writeFrame(const QueuedFrame& frame) {
    stream_.writeFrame(frame);
    frameCount_ += frame.range.getCount();
}

void VideoEncoder::finish() {
    stream_.finish();
    process_.expectSuccess();
}

}  // namespace orbitone
