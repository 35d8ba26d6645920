#include "audio/io/recording_audio_queue.hpp"

#include <algorithm>
#include <cmath>

#include "core/tick.hpp"

namespace orbitone {
namespace {

constexpr std::size_t kMaxQueuedBlocks = 60 * kTicksPerSecond;  // tolerates a disk stall of 60 s

// Audio arrives in bursts, so it may drift this far from the clock before it is corrected.
constexpr Seconds kMaxDrift = 350ms;

}  // namespace

RecordingAudioQueue::RecordingAudioQueue(AudioFormat format)
    : format_(format), blocks_(kMaxQueuedBlocks), converter_(format) {}

void RecordingAudioQueue::push(std::vector<float> interleaved, AudioFormat format, Seconds endTime) {
    if (!interleaved.empty()) blocks_.tryPush({std::move(interleaved), format, endTime});
}

bool RecordingAudioQueue::waitForSamples() { return hasSamples() || alignBlock(blocks_.pop()); }

std::size_t RecordingAudioQueue::read(std::span<float> interleaved) {
    std::span<float> unfilled = interleaved;
    while (!unfilled.empty() && (hasSamples() || alignBlock(blocks_.tryPop()))) {
        const std::size_t silenceCount = std::min(pendingSilenceCount_, unfilled.size());
        const std::size_t copyCount = std::min(unread_.size(), unfilled.size() - silenceCount);
        std::copy_n(unread_.begin(), copyCount, std::fill_n(unfilled.begin(), silenceCount, 0.0F));
        pendingSilenceCount_ -= silenceCount;
        unread_ = unread_.subspan(copyCount);
        unfilled = unfilled.subspan(silenceCount + copyCount);
    }
    return interleaved.size() - unfilled.size();
}

bool RecordingAudioQueue::alignBlock(const std::optional<Block>& block) {
    if (!block) return false;
    converted_ = converter_.convert(block->samples, block->format);
    const std::int64_t frameCount = format_.toFrameCount(converted_.size());
    const std::int64_t lag = format_.countFramesIn(block->endTime) - frameCount - alignedFrameCount_;
    if (std::abs(lag) > format_.countFramesIn(kMaxDrift)) {
        pendingSilenceCount_ = format_.toSampleCount(std::max<std::int64_t>(lag, 0));
        excessSampleCount_ = format_.toSampleCount(std::max<std::int64_t>(-lag, 0));
    }
    const std::size_t droppedCount = std::min(excessSampleCount_, converted_.size());
    excessSampleCount_ -= droppedCount;
    unread_ = std::span(converted_).subspan(droppedCount);
    alignedFrameCount_ += format_.toFrameCount(pendingSilenceCount_ + unread_.size());
    return true;
}

}  // namespace orbitone
