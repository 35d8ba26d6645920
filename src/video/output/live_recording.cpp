#include "video/output/live_recording.hpp"

#include "audio/io/stereo_mixer.hpp"

namespace orbitone {

LiveRecording::LiveRecording(std::unique_ptr<FrameSink> sink, const RecordingFormat& format)
    : rate_(format.rate),
      indexMapper_(format.rate),
      audioQueue_(getMixedFormat(format.audioFormat)),
      sink_(std::move(sink)) {
    sink_->startLive(format.size, format.rate, audioQueue_);
    // Uses at most half of the cores, leaving the rest for rendering.
    writer_.emplace(*sink_, std::thread::hardware_concurrency() / 2, format.size);
}

void LiveRecording::addFrame(std::int64_t frameIndex, const GlPixels& pixels) {
    std::optional<PackedImage> image = writer_->tryAcquireBuffer();
    if (!image) return;
    image->assign(pixels);
    if (pendingImage_) submitPendingFrame(frameIndex, false);
    pendingImage_ = std::move(image);
}

void LiveRecording::addAudio(std::vector<float> interleaved, AudioFormat format, Seconds endTime) {
    audioQueue_.push(std::move(interleaved), format, endTime);
}

RecordingSummary LiveRecording::finish(Seconds duration) {
    if (pendingImage_) submitPendingFrame(std::max(rate_.countFramesIn(duration), pendingFrameIndex_), true);
    audioQueue_.close();
    writer_->finish();
    return {pendingFrameIndex_, repeatedFrameCount_};
}

void LiveRecording::submitPendingFrame(std::int64_t endIndex, bool isLast) {
    repeatedFrameCount_ += std::max<std::int64_t>(endIndex - pendingFrameIndex_ - 1, 0);
    writer_->submitFrame({std::move(*pendingImage_), {pendingFrameIndex_, endIndex}, isLast});
    pendingImage_.reset();
    pendingFrameIndex_ = endIndex;
}

}  // namespace orbitone
