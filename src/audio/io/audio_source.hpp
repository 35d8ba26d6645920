#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/time.hpp"

namespace orbitone {

struct AudioFormat {
    int sampleRate = 48000;
    int channelCount = 2;

    /// The number of interleaved samples in `frameCount` frames.
    [[nodiscard]] std::size_t toSampleCount(std::int64_t frameCount) const {
        return static_cast<std::size_t>(frameCount) * static_cast<std::size_t>(channelCount);
    }
    [[nodiscard]] std::int64_t toFrameCount(std::size_t sampleCount) const {
        return static_cast<std::int64_t>(sampleCount) / channelCount;
    }
    /// Rounds to the nearest frame.
    [[nodiscard]] std::int64_t countFramesIn(Seconds duration) const {
        return std::llround(duration.count() * sampleRate);
    }
    bool operator==(const AudioFormat&) const = default;
};

struct AudioBlock {
    AudioFormat format;
    std::vector<float> samples;  // interleaved
};

/// Audio that can be read at any speed, such as a file or the demo track. Not thread-safe.
class AudioSource {
public:
    AudioSource() = default;
    AudioSource(const AudioSource&) = delete;
    AudioSource& operator=(const AudioSource&) = delete;
    virtual ~AudioSource() = default;

    [[nodiscard]] virtual AudioFormat getFormat() const = 0;

    /// Fills `interleaved` with whole frames and returns the number of samples (not frames) written. A short
    /// count marks the end of the audio.
    virtual std::size_t read(std::span<float> interleaved) = 0;

    virtual void rewind() = 0;
};

}  // namespace orbitone
