#pragma once

#include <functional>

#include "audio/io/audio_source.hpp"
#include "core/frame_rate.hpp"
#include "video/output/frame_sink.hpp"

namespace orbitone {

struct VideoStreamInfo {
    Size size;
    PixelFormat pixelFormat;
    FrameRate rate;
    AudioSource* audio = nullptr;  // positioned at the first frame; read on the writer thread
    std::int64_t firstFrame = 0;
};

/// Multiplexes raw video and audio into NUT, FFmpeg's own container, which carries exact timestamps, alpha
/// and 16-bit samples through one pipe without seeking. Not thread-safe.
class NutStream {
public:
    using WriteFunction = std::function<void(std::string_view)>;

    NutStream(const VideoStreamInfo& streamInfo, WriteFunction write)
        : streamInfo_(streamInfo), write_(std::move(write)) {}

    /// If the frame has been queued for too long, omits its duplicates, which extends its duration instead.
    void writeFrame(const QueuedFrame& frame);
    /// Pads the audio with silence to the duration of the video.
    void finish() { writeAudio(true); }

private:
    void writeHeaders();
    void writeAudio(bool padsWithSilence);
    void writePacket(std::uint64_t streamId, std::int64_t timestamp, std::string_view bytes);

    VideoStreamInfo streamInfo_;
    WriteFunction write_;
    bool hasWrittenHeaders_ = false;
    std::int64_t videoFrameCount_ = 0;
    std::int64_t audioFrameCount_ = 0;
};

}  // namespace orbitone
