#pragma once

#include <memory>
#include <vector>

#include "audio/io/audio_source.hpp"

struct SRC_STATE_tag;

namespace orbitone {

/// Upmixes by repeating channels and downmixes by averaging them. Allocation-free, so an audio callback may
/// call it.
void remixChannels(std::span<const float> input, int inputChannelCount, std::span<float> output,
                   int outputChannelCount);

/// Converts a stream whose format may change at any block to the `target` format. Not thread-safe.
class AudioConverter {
public:
    explicit AudioConverter(AudioFormat target);

    std::vector<float> convert(std::span<const float> interleaved, AudioFormat format);

private:
    AudioFormat target_;
    std::unique_ptr<SRC_STATE_tag, SRC_STATE_tag* (*)(SRC_STATE_tag*)> resampler_;
};

}  // namespace orbitone
