#pragma once

#include <algorithm>

#include "audio/io/audio_source.hpp"

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// The input `none` for offline reading. It never ends.
class SilentAudioSource final : public AudioSource {
public:
    [[nodiscard]] AudioFormat getFormat() const override { return {}; }
    std::size_t read(std::span<float> interleaved) override {
        std::fill(interleaved.begin(), interleaved.end(), 0.0F);
        return interleaved.size();
    }
    void rewind() override {}
};

}  // namespace orbitone
