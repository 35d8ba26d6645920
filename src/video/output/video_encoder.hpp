#pragma once

#include "platform/watched_process.hpp"
#include "video/output/codec.hpp"
#include "video/output/nut_stream.hpp"

namespace orbitone {

/// An ffmpeg process that encodes frames and audio to a fragmented video file. Not thread-safe, except as
/// stated.
class VideoEncoder {
public:
    /// `isLive` selects the codec's real-time options. `comment` is stored in the file unless it is empty.
    VideoEncoder(const Codec& codec, const std::filesystem::path& path, const VideoStreamInfo& streamInfo,
                 bool isLive, std::string_view comment);

    void writeFrame(const QueuedFrame& frame);
    /// See WatchedProcess::startTimeout(). Thread-safe.
    void startTimeout() { process_.startTimeout(); }
    /// Waits for ffmpeg to exit, and throws Error if it failed.
    void finish();

    [[nodiscard]] std::int64_t getFrameCount() const { return frameCount_; }

private:
    WatchedProcess process_;
    NutStream stream_;
    std::int64_t frameCount_ = 0;
};

}  // namespace orbitone
