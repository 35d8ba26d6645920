#include "audio/io/stereo_mixer.hpp"

#include <array>
#include <cmath>

namespace orbitone {
namespace {

/// Long enough to avoid pumping, and short enough to recover from a click on every channel.
constexpr double kPeakDecaySeconds = 20;
constexpr double kMinPeak = 1e-6;

/// By channel count, how many channels after the first two are centre or LFE in WAV's usual layout: 3.0,
/// 5.0, 5.1, 6.1 and 7.1.
constexpr std::array<std::size_t, 9> kCentreChannelCounts{0, 0, 0, 1, 0, 1, 2, 3, 2};

double sanitizeSample(float sample) { return std::isnan(sample) ? 0 : std::clamp(sample, -1.0F, 1.0F); }

class MixedSource final : public AudioSource {
public:
    MixedSource(std::unique_ptr<AudioSource> source, int channel)
        : source_(std::move(source)), channel_(channel) {}

    [[nodiscard]] AudioFormat getFormat() const override { return getMixedFormat(source_->getFormat()); }

    std::size_t read(std::span<float> interleaved) override {
        const AudioFormat sourceFormat = source_->getFormat();
        input_.resize(sourceFormat.toSampleCount(getFormat().toFrameCount(interleaved.size())));
        input_.resize(source_->read(input_));
        mixer_.mix(input_, sourceFormat, channel_, interleaved);
        return getFormat().toSampleCount(sourceFormat.toFrameCount(input_.size()));
    }

    void rewind() override {
        source_->rewind();
        mixer_ = {};
    }

private:
    std::unique_ptr<AudioSource> source_;
    int channel_;
    StereoMixer mixer_;
    std::vector<float> input_;
};

}  // namespace

void StereoMixer::mix(std::span<const float> input, AudioFormat format, int channel,
                      std::span<float> output) {
    const double peakDecay = std::exp(-1 / (kPeakDecaySeconds * format.sampleRate));
    const AudioFormat mixedFormat = getMixedFormat(format);
    for (std::int64_t index = 0; index < format.toFrameCount(input.size()); ++index) {
        std::span<const float> frame = input.subspan(format.toSampleCount(index), format.channelCount);
        if (channel >= 1 && channel <= format.channelCount) frame = frame.subspan(channel - 1, 1);
        const auto [left, right] =
            frame.size() > 2 ? mixFrame(frame, peakDecay)
                             : std::pair(sanitizeSample(frame.front()), sanitizeSample(frame.back()));
        const std::span<float> mixedFrame =
            output.subspan(mixedFormat.toSampleCount(index), mixedFormat.channelCount);
        mixedFrame.front() = static_cast<float>(left);
        mixedFrame.back() = static_cast<float>(right);
    }
}

std::vector<float> StereoMixer::mix(std::span<const float> input, AudioFormat format, int channel) {
    std::vector<float> output(getMixedFormat(format).toSampleCount(format.toFrameCount(input.size())));
    mix(input, format, channel, output);
    return output;
}

std::pair<double, double> StereoMixer::mixFrame(std::span<const float> frame, double peakDecay) {
    const std::size_t centreCount =
        frame.size() < kCentreChannelCounts.size() ? kCentreChannelCounts.at(frame.size()) : 0;
    channelPeak_ = std::max(channelPeak_ * peakDecay, kMinPeak);
    double left = 0;
    double right = 0;
    for (std::size_t index = 0; index < frame.size(); ++index) {
        const double sample = sanitizeSample(frame[index]);
        channelPeak_ = std::max(channelPeak_, std::abs(sample));
        const bool isCentre = index >= 2 && index < 2 + centreCount;
        const bool isLeft = (index < 2 ? index : index - centreCount) % 2 == 0;
        if (isCentre || isLeft) left += sample;
        if (isCentre || !isLeft) right += sample;
    }
    sumPeak_ = std::max({sumPeak_ * peakDecay, std::abs(left), std::abs(right), channelPeak_});
    const double gain = channelPeak_ / sumPeak_;
    return {left * gain, right * gain};
}

std::unique_ptr<AudioSource> mixToStereo(std::unique_ptr<AudioSource> source, int channel) {
    return std::make_unique<MixedSource>(std::move(source), channel);
}

}  // namespace orbitone
