#include "audio/io/stereo_mixer.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <map>

namespace orbitone {
namespace {

using testing::ElementsAre;

/// A frame of `channelCount` channels that is silent except for `samples`, keyed by channel number.
std::vector<float> mixFrame(int channelCount, const std::map<int, float>& samples, int channel = 0) {
    std::vector<float> frame(channelCount);
    for (const auto& [number, sample] : samples) frame.at(number - 1) = sample;
    return StereoMixer().mix(frame, {48000, channelCount}, channel);
}

TEST(StereoMixer, KeepsTheLevelAndTheSideOfEachChannel) {
    EXPECT_THAT(mixFrame(1, {{1, 0.5F}}), ElementsAre(0.5F));
    EXPECT_THAT(mixFrame(2, {{1, 0.5F}, {2, -0.25F}}), ElementsAre(0.5F, -0.25F));
    EXPECT_THAT(mixFrame(18, {{17, 0.5F}, {18, -0.25F}}), ElementsAre(0.5F, -0.25F));
    EXPECT_THAT(mixFrame(6, {{4, 0.5F}}), ElementsAre(0.5F, 0.5F));
    EXPECT_THAT(mixFrame(6, {{5, 0.5F}}), ElementsAre(0.5F, 0.0F));
    EXPECT_THAT(mixFrame(5, {{4, 0.5F}}), ElementsAre(0.5F, 0.0F));
    EXPECT_THAT(StereoMixer().mix(std::vector(64, 0.5F), {48000, 64}, 0), ElementsAre(0.5F, 0.5F));
}

TEST(StereoMixer, PutsTheSelectedChannelOnBothSides) {
    EXPECT_THAT(mixFrame(64, {{1, 0.9F}, {64, 0.25F}}, 64), ElementsAre(0.25F, 0.25F));
    EXPECT_THAT(mixFrame(2, {{1, 0.5F}, {2, 0.25F}}, 2), ElementsAre(0.25F, 0.25F));
    EXPECT_THAT(mixFrame(2, {{1, 0.5F}, {2, 0.25F}}, 3), ElementsAre(0.5F, 0.25F));
}

TEST(StereoMixer, RecoversItsLevelAfterAClickOnEveryChannel) {
    const AudioFormat format{100, 18};
    StereoMixer mixer;
    mixer.mix(std::vector(18, 1.0F), format, 0);
    std::vector<float> input(format.toSampleCount(90 * format.sampleRate));
    for (std::size_t index = 0; index < input.size(); index += 18) input[index] = 0.5F;
    EXPECT_FLOAT_EQ(mixer.mix(input, format, 0).end()[-2], 0.5F);
}

TEST(StereoMixer, NeverExceedsTheInputPeakAndIgnoresBlockBoundaries) {
    EXPECT_TRUE(rc::check([] {
        const AudioFormat format{8000, *rc::gen::inRange(1, 65)};
        const auto codes =
            *rc::gen::container<std::vector<short>>(format.toSampleCount(8), rc::gen::arbitrary<short>());
        std::vector<float> input;
        float peak = 0;
        for (const short code : codes) peak = std::max(peak, std::abs(input.emplace_back(code / 16384.0F)));
        const std::vector<float> whole = StereoMixer().mix(input, format, 0);
        for (const float sample : whole) RC_ASSERT(std::abs(sample) <= std::min(peak, 1.0F));

        const std::size_t splitIndex = format.toSampleCount(*rc::gen::inRange(0, 8));
        StereoMixer mixer;
        std::vector<float> parts = mixer.mix(std::span(input).first(splitIndex), format, 0);
        parts.append_range(mixer.mix(std::span(input).subspan(splitIndex), format, 0));
        RC_ASSERT(parts == whole);
    }));
}

}  // namespace
}  // namespace orbitone
