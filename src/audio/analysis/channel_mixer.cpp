#include "audio/analysis/channel_mixer.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "audio/analysis/units.hpp"

namespace orbitone {
namespace {

constexpr double kDcCutoffHz = 12;
constexpr float kMaxValidSample = 16;  // float files may exceed 1, but larger samples are invalid
constexpr float kMinActiveEnergyRatio = 1e-3F;
constexpr float kMinPolarityCorrelation = 0.5F;

}  // namespace

ChannelMixer::ChannelMixer(int sampleRate, int channelCount)
    : channels_(static_cast<std::size_t>(channelCount)),
      dcFilterCoefficient_(2 * std::numbers::pi * kDcCutoffHz / sampleRate),
      weightSmoothingSamples_(0.03F * static_cast<float>(sampleRate)) {
    for (Channel& channel : channels_) {
        channel.weight = channel.targetWeight = 1.0F / static_cast<float>(channelCount);
    }
}

void ChannelMixer::selectChannel(int channel) {
    const auto index = static_cast<std::size_t>(channel) - 1;
    selectedIndex_ = index < channels_.size() ? std::optional(index) : std::nullopt;
}

std::optional<float> ChannelMixer::push(float sample) {
    Channel& channel = channels_[nextChannelIndex_];
    isBlank_ = isBlank_ || nextChannelIndex_ == 0;
    if (std::abs(sample) <= kMaxValidSample) {  // false for NaN too
        channel.lastValidSample = sample;
        isBlank_ = isBlank_ && sample == 0;
    }
    if (!hasStarted_) {
        channel.dcOffset = channel.lastValidSample;  // avoids a transient from an initial DC offset
    }
    const double centred = channel.lastValidSample - channel.dcOffset;
    channel.sample = std::abs(centred) < 1e-9 ? 0 : static_cast<float>(centred);
    channel.dcOffset += dcFilterCoefficient_ * channel.sample;
    if (++nextChannelIndex_ < channels_.size()) {
        return std::nullopt;
    }
    nextChannelIndex_ = 0;
    hasStarted_ = true;
    return mixFrame();
}

float ChannelMixer::mixFrame() {
    const float referenceSample = channels_[referenceIndex_].sample;
    float mix = 0;
    for (Channel& channel : channels_) {
        channel.stepEnergy += channel.sample * channel.sample;
        channel.stepCorrelation += channel.sample * referenceSample;
        if (channel.weight != channel.targetWeight) {
            smoothOnePole(channel.weight, channel.targetWeight, weightSmoothingSamples_);
        }
        mix += channel.weight * channel.sample;
    }
    return selectedIndex_ ? channels_[*selectedIndex_].sample : mix;
}

void ChannelMixer::updateWeights() {
    for (Channel& channel : channels_) {
        smoothOnePole(channel.shortTermEnergy, channel.stepEnergy, 0.1F / kStepSeconds);
        smoothOnePole(channel.energy, channel.stepEnergy, 1 / kStepSeconds);
        smoothOnePole(channel.correlation, channel.stepCorrelation, 1 / kStepSeconds);
        channel.stepEnergy = channel.stepCorrelation = 0;
    }
    const Channel& reference = channels_[referenceIndex_];
    const auto loudest = std::ranges::max_element(channels_, {}, &Channel::energy);
    const auto isActive = [&](const Channel& channel) {
        return channel.energy >= kMinActiveEnergyRatio * loudest->energy;
    };
    const auto activeCount = static_cast<float>(std::ranges::count_if(channels_, isActive));
    for (Channel& channel : channels_) {
        if (std::abs(channel.correlation) >
            kMinPolarityCorrelation * std::sqrt(channel.energy * reference.energy)) {
            channel.polarity = channel.correlation < 0 ? -reference.polarity : reference.polarity;
        }
        channel.targetWeight = (isActive(channel) ? channel.polarity : 0) / activeCount;
    }
    if (loudest->energy > 4 * reference.energy) {
        referenceIndex_ = static_cast<std::size_t>(loudest - channels_.begin());
        for (Channel& channel : channels_) {
            channel.correlation = 0;
        }
    }
}

float ChannelMixer::getBalance() const {
    if (channels_.size() < 2) {
        return 0;
    }
    const float left = std::sqrt(channels_[0].shortTermEnergy);
    const float right = std::sqrt(channels_[1].shortTermEnergy);
    return left + right > 0 ? (right - left) / (right + left) : 0;
}

}  // namespace orbitone
