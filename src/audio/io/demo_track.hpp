#pragma once

#include "audio/io/audio_source.hpp"

namespace orbitone {

/// The input `demo`: an endless loop of 16 bars (30 s) of house at 128 BPM. It has an intro (4 bars), a
/// breakdown (2), a build-up (2) and a drop (8). Not thread-safe.
class DemoTrack final : public AudioSource {
public:
    static constexpr AudioFormat kFormat{48000, 2};
    static constexpr std::chrono::seconds kDuration = 30s;
    static constexpr std::int64_t kFrameCount = kDuration.count() * kFormat.sampleRate;

    [[nodiscard]] AudioFormat getFormat() const override { return kFormat; }
    std::size_t read(std::span<float> interleaved) override;
    void rewind() override { frameIndex_ = 0; }

private:
    std::int64_t frameIndex_ = 0;
};

}  // namespace orbitone
