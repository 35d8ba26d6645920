#pragma once

#include "audio/io/recording_audio_queue.hpp"
#include "video/output/frame_index_mapper.hpp"
#include "video/output/frame_writer.hpp"

namespace orbitone {

struct RecordingFormat {
    Size size;
    FrameRate rate;
    AudioFormat audioFormat;  // of the input, before StereoMixer
};

struct RecordingSummary {
    std::int64_t frameCount = 0;
    std::int64_t repeatedFrameCount = 0;
};

/// Feeds one sink at a constant frame rate from live frames. After construction, only finish() and the
/// destructor block: when the queue is full, frames are dropped and the previous frame is repeated. Times are
/// relative to the start of the recording. Call its methods from one thread at a time.
class LiveRecording {
public:
    /// Starts `sink`, which must be reserved.
    LiveRecording(std::unique_ptr<FrameSink> sink, const RecordingFormat& format);

    /// See FrameIndexMapper::assignFrameIndex().
    std::optional<std::int64_t> assignFrameIndex(Seconds time) { return indexMapper_.assignFrameIndex(time); }
    /// Rethrows an earlier failure of the sink.
    void addFrame(std::int64_t frameIndex, const GlPixels& pixels);
    /// Appends a block of StereoMixer's output that ends at `endTime`.
    void addAudio(std::vector<float> interleaved, AudioFormat format, Seconds endTime);

    /// Pads video and audio to `duration`, and blocks until both are written. Does not commit the sink.
    RecordingSummary finish(Seconds duration);

    [[nodiscard]] FrameSink& getSink() const { return *sink_; }
    [[nodiscard]] std::int64_t getRepeatedFrameCount() const { return repeatedFrameCount_; }

private:
    void submitPendingFrame(std::int64_t endIndex, bool isLast);

    FrameRate rate_;
    FrameIndexMapper indexMapper_;
    RecordingAudioQueue audioQueue_;
    std::unique_ptr<FrameSink> sink_;
    std::optional<FrameWriter> writer_;
    std::optional<PackedImage> pendingImage_;  // queued when the next frame determines its duration
    std::int64_t pendingFrameIndex_ = 0;
    std::int64_t repeatedFrameCount_ = 0;
};

}  // namespace orbitone
