#pragma once

#include <memory>

#include "audio/io/audio_source.hpp"

namespace orbitone {

/// `source` from `offset` on. With `loops`, it restarts whenever it ends. Not thread-safe.
class OffsetAudioSource final : public AudioSource {
public:
    OffsetAudioSource(std::unique_ptr<AudioSource> source, Seconds offset, bool loops);

    [[nodiscard]] AudioFormat getFormat() const override { return source_->getFormat(); }
    std::size_t read(std::span<float> interleaved) override;
    void rewind() override;

private:
    std::size_t readLooping(std::span<float> interleaved);

    std::unique_ptr<AudioSource> source_;
    std::int64_t startFrame_;
    std::int64_t framesToSkip_;
    bool loops_;
};

}  // namespace orbitone
