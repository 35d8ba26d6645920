#include "audio/analysis/stft_front_end.hpp"

#include "audio/analysis/units.hpp"
#include "core/error.hpp"

namespace orbitone {
namespace {

constexpr int kMinSampleRate = 2000;
constexpr int kMaxSampleRate = 768000;
constexpr int kMaxChannelCount = 1024;

int validateSampleRate(int sampleRate, int channelCount) {
    if (sampleRate < kMinSampleRate || sampleRate > kMaxSampleRate || channelCount < 1 ||
        channelCount > kMaxChannelCount) {
        throw InputError(
            "cannot analyse {} channels at {} Hz: the limits are 1 to {} channels and {} to {} Hz",
            channelCount, sampleRate, kMaxChannelCount, kMinSampleRate, kMaxSampleRate);
    }
    return sampleRate;
}

}  // namespace

StftFrontEnd::StftFrontEnd(int sampleRate, int channelCount)
    : sampleRate_(validateSampleRate(sampleRate, channelCount)),
      channelCount_(channelCount),
      mixer_(sampleRate, channelCount),
      dropouts_(sampleRate),
      shortWindow_(sampleRate, Seconds(1024 / 48000.0), Seconds(0.004)),
      longWindow_(sampleRate, Seconds(4096 / 48000.0), Seconds(0.02)),
      samples_(longWindow_.getWindowLength()) {}

bool StftFrontEnd::consumeHop(std::span<const float>& interleaved) {
    // Rounded down, so that the frames of one tick always complete a step.
    const std::int64_t hopEnd = (hopCount_ + 1) * sampleRate_ / kHopsPerSecond;
    for (; frameCount_ < hopEnd; interleaved = interleaved.subspan(1)) {
        if (interleaved.empty()) {
            return false;
        }
        if (const auto mix = mixer_.push(interleaved.front())) {
            samples_.push(*mix);
            dropouts_.push(*mix, mixer_.isBlank());
            ++frameCount_;
        }
    }
    ++hopCount_;
    shortWindow_.update(getSamples());
    if (isStepComplete()) {
        longWindow_.update(getSamples());
        mixer_.updateWeights();
    }
    return true;
}

void StftFrontEnd::padHop() {
    std::span<const float> noSamples;
    for (; !consumeHop(noSamples); ++frameCount_) {
        samples_.push(0);
        dropouts_.push(0, true);
    }
}

bool StftFrontEnd::isStepComplete() const { return hopCount_ % kHopsPerStep == 0; }

}  // namespace orbitone
