#pragma once

#include <cstddef>
#include <optional>
#include <vector>

namespace orbitone {

/// Downmixes to mono. It removes DC and non-finite samples, corrects inverted channels and excludes silent
/// ones. Not thread-safe.
class ChannelMixer {
public:
    ChannelMixer(int sampleRate, int channelCount);

    /// `channel` counts from 1. 0, or a number above the channel count, mixes all channels.
    void selectChannel(int channel);

    /// Consumes the next interleaved sample, and returns the mix if that completes a frame.
    std::optional<float> push(float sample);

    /// Updates the channel weights. Call it once per step.
    void updateWeights();

    /// Whether the last frame contained only zeros and invalid samples.
    [[nodiscard]] bool isBlank() const { return isBlank_; }

    /// -1 left to 1 right, over the first two channels.
    [[nodiscard]] float getBalance() const;

private:
    struct Channel {
        double dcOffset = 0;
        float lastValidSample = 0;  // the last valid sample
        float sample = 0;
        float stepEnergy = 0;
        float stepCorrelation = 0;  // product with the reference channel
        float shortTermEnergy = 0;
        float energy = 0;
        float correlation = 0;
        float polarity = 1;
        float weight = 0;
        float targetWeight = 0;
    };

    float mixFrame();

    std::vector<Channel> channels_;
    double dcFilterCoefficient_;
    float weightSmoothingSamples_;
    std::size_t nextChannelIndex_ = 0;
    std::size_t referenceIndex_ = 0;
    std::optional<std::size_t> selectedIndex_;
    bool hasStarted_ = false;
    bool isBlank_ = true;
};

}  // namespace orbitone
