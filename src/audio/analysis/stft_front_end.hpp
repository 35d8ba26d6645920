#pragma once

#include <cstdint>
#include <span>

#include "audio/analysis/channel_mixer.hpp"
#include "audio/analysis/dropout_detector.hpp"
#include "audio/analysis/power_spectrum.hpp"
#include "audio/analysis/sliding_window.hpp"

namespace orbitone {

/// Splits audio into hops and computes their spectra. No later stage depends on the sample format. Not
/// thread-safe.
class StftFrontEnd {
public:
    /// Throws InputError for a format that cannot be analysed.
    StftFrontEnd(int sampleRate, int channelCount);

    /// Consumes samples from the front of `interleaved` until a hop is complete, and returns whether one is.
    bool consumeHop(std::span<const float>& interleaved);

    /// Pads the current hop with silence.
    void padHop();

    void selectChannel(int channel) { mixer_.selectChannel(channel); }

    [[nodiscard]] bool hasFormat(int sampleRate, int channelCount) const {
        return sampleRate == sampleRate_ && channelCount == channelCount_;
    }
    /// Whether the last hop also completed a step, which updates the long-window spectrum.
    [[nodiscard]] bool isStepComplete() const;
    [[nodiscard]] const PowerSpectrum& getShortWindowSpectrum() const { return shortWindow_; }
    [[nodiscard]] const PowerSpectrum& getLongWindowSpectrum() const { return longWindow_; }
    [[nodiscard]] std::span<const float> getSamples() const { return samples_.getValues(); }
    [[nodiscard]] bool isInDropout() const { return dropouts_.isInDropout(); }
    [[nodiscard]] float getBalance() const { return mixer_.getBalance(); }

private:
    int sampleRate_;
    int channelCount_;
    ChannelMixer mixer_;
    DropoutDetector dropouts_;
    PowerSpectrum shortWindow_;
    PowerSpectrum longWindow_;
    SlidingWindow<float> samples_;
    std::int64_t frameCount_ = 0;
    std::int64_t hopCount_ = 0;
};

}  // namespace orbitone
