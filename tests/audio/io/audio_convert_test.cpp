#include "audio/io/audio_convert.hpp"

#include <gmock/gmock.h>

#include "support/files.hpp"

namespace orbitone {
namespace {

using testing::ElementsAre;

TEST(AudioConvert, ChannelsAreRepeatedOrAveraged) {
    std::vector<float> out(2);
    remixChannels(std::vector{0.5F}, 1, out, 2);
    EXPECT_THAT(out, ElementsAre(0.5F, 0.5F));
    remixChannels(std::vector{1.0F, 0.0F, 0.0F, 0.5F}, 4, out, 2);
    EXPECT_THAT(out, ElementsAre(0.5F, 0.25F));
}

TEST(AudioConvert, AChangeOfRateKeepsTheLengthAndTheLevel) {
    AudioConverter converter({48000, 2});
    for (const AudioFormat format : {AudioFormat{44100, 1}, AudioFormat{96000, 2}}) {
        const std::vector<float> out = converter.convert(makeTone(format, 1), format);
        EXPECT_NEAR(static_cast<double>(out.size()), 96000, 200);
        EXPECT_NEAR(computeRms(out), 0.5 / std::sqrt(2), 0.005);
    }
}

}  // namespace
}  // namespace orbitone
