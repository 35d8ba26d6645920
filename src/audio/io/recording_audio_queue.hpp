#pragma once

#include "audio/io/audio_convert.hpp"
#include "core/bounded_queue.hpp"

namespace orbitone {

/// Passes live audio to a recorder's thread, in one format and synchronised with the clock: a gap is filled
/// with silence, and late samples are dropped. One thread may push while another reads.
class RecordingAudioQueue final : public AudioSource {
public:
    explicit RecordingAudioQueue(AudioFormat format);

    /// Adds a block that ends at `endTime`. Never blocks.
    void push(std::vector<float> interleaved, AudioFormat format, Seconds endTime);
    void close() { blocks_.close(); }

    /// Blocks until samples are available. Returns false once the queue is closed and drained.
    bool waitForSamples();

    [[nodiscard]] AudioFormat getFormat() const override { return format_; }
    /// Returns a short count if no more samples are available yet.
    std::size_t read(std::span<float> interleaved) override;
    void rewind() override {}

private:
    struct Block {
        std::vector<float> samples;
        AudioFormat format;
        Seconds endTime{};
    };

    bool alignBlock(const std::optional<Block>& block);
    [[nodiscard]] bool hasSamples() const { return pendingSilenceCount_ > 0 || !unread_.empty(); }

    AudioFormat format_;
    BoundedQueue<Block> blocks_;
    AudioConverter converter_;
    std::vector<float> converted_;
    std::span<const float> unread_;
    std::int64_t alignedFrameCount_ = 0;
    std::size_t pendingSilenceCount_ = 0;
    std::size_t excessSampleCount_ = 0;
};

}  // namespace orbitone
