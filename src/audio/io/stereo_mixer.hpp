#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "audio/io/audio_source.hpp"

namespace orbitone {

/// StereoMixer's output format for the input `format`. Mono stays mono.
inline AudioFormat getMixedFormat(AudioFormat format) {
    return {format.sampleRate, std::min(format.channelCount, 2)};
}

/// Mixes any number of channels to stereo, within full scale. Channels alternate left and right, except that
/// the centre and LFE channels of a surround layout go to both sides. The mix is scaled to peak as high as
/// its loudest channel, so silent channels do not attenuate it and duplicate channels do not amplify it. Not
/// thread-safe.
class StereoMixer {
public:
    /// `channel` is `audio.channel`: from 1, that channel alone on both sides; 0, or a channel that
    /// `format` lacks, mixes all. It does not allocate, so an audio callback may call it.
    void mix(std::span<const float> input, AudioFormat format, int channel, std::span<float> output);
    std::vector<float> mix(std::span<const float> input, AudioFormat format, int channel);

private:
    std::pair<double, double> mixFrame(std::span<const float> frame, double peakDecay);

    double channelPeak_ = 0;
    double sumPeak_ = 0;
};

/// `source` through a StereoMixer.
std::unique_ptr<AudioSource> mixToStereo(std::unique_ptr<AudioSource> source, int channel);

}  // namespace orbitone
