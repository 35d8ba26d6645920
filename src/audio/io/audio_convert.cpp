#include "audio/io/audio_convert.hpp"

#include <samplerate.h>

#include "core/error.hpp"

namespace orbitone {

void remixChannels(std::span<const float> input, int inputChannelCount, std::span<float> output,
                   int outputChannelCount) {
    for (std::size_t frame = 0; frame < input.size() / inputChannelCount; ++frame) {
        for (int channel = 0; channel < outputChannelCount; ++channel) {
            float sum = 0;
            float count = 0;
            for (int sourceChannel = channel % inputChannelCount; sourceChannel < inputChannelCount;
                 sourceChannel += outputChannelCount) {
                sum += input[frame * inputChannelCount + sourceChannel];
                ++count;
            }
            output[frame * outputChannelCount + channel] = sum / count;
        }
    }
}

AudioConverter::AudioConverter(AudioFormat target)
    : target_(target), resampler_(src_new(SRC_SINC_FASTEST, target.channelCount, nullptr), src_delete) {}

std::vector<float> AudioConverter::convert(std::span<const float> interleaved, AudioFormat format) {
    const std::int64_t frameCount = format.toFrameCount(interleaved.size());
    std::vector<float> mixed(target_.toSampleCount(frameCount));
    remixChannels(interleaved, format.channelCount, mixed, target_.channelCount);
    if (format.sampleRate == target_.sampleRate || frameCount == 0) return mixed;

    constexpr std::int64_t kMarginFrames = 256;
    const double ratio = static_cast<double>(target_.sampleRate) / format.sampleRate;
    const std::int64_t capacity =
        static_cast<std::int64_t>(static_cast<double>(frameCount) * ratio) + kMarginFrames;
    std::vector<float> resampled(target_.toSampleCount(capacity));
    SRC_DATA request{.data_in = mixed.data(),
                     .data_out = resampled.data(),
                     .input_frames = frameCount,
                     .output_frames = capacity,
                     .src_ratio = ratio};
    src_set_ratio(resampler_.get(), ratio);
    if (const int error = src_process(resampler_.get(), &request); error != 0) {
        throw Error("cannot resample {} Hz audio: {}", format.sampleRate, src_strerror(error));
    }
    resampled.resize(target_.toSampleCount(request.output_frames_gen));
    return resampled;
}

}  // namespace orbitone
