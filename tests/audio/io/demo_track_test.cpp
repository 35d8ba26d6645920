#include "audio/io/demo_track.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "support/files.hpp"

namespace orbitone {
namespace {

TEST(DemoTrack, IsIndependentOfBlockSize) {
    DemoTrack track;
    const std::vector<float> whole = readSeconds(track, 0.05);
    EXPECT_TRUE(rc::check([&] {
        const std::size_t splitIndex = 2 * *rc::gen::inRange<std::size_t>(0, whole.size() / 2);
        std::vector<float> parts(whole.size());
        track.rewind();
        track.read(std::span(parts).first(splitIndex));
        track.read(std::span(parts).subspan(splitIndex));
        RC_ASSERT(parts == whole);
    }));
}

TEST(DemoTrack, HasAQuietBreakdownALoudDropAndLoops) {
    DemoTrack track;
    const std::vector<float> intro = readSeconds(track, 7.5);
    const double breakdown = computeRms(readSeconds(track, 3.75));
    const double build = computeRms(readSeconds(track, 3.75));
    const std::vector<float> drop = readSeconds(track, 15);
    EXPECT_GT(computeRms(intro), 1.5 * breakdown);
    EXPECT_GT(build, breakdown);
    EXPECT_GT(computeRms(drop), computeRms(intro));
    EXPECT_TRUE(std::all_of(drop.begin(), drop.end(), [](float sample) { return std::abs(sample) < 1; }));
    EXPECT_TRUE(readSeconds(track, 7.5) == intro);
}

}  // namespace
}  // namespace orbitone
