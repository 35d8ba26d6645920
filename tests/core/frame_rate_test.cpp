#include "core/frame_rate.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "core/error.hpp"

namespace orbitone {
namespace {

TEST(FrameRate, ParsesIntegerDecimalFractionalAndNtscRates) {
    EXPECT_EQ(parseFrameRate("60"), (FrameRate{60, 1}));
    EXPECT_EQ(parseFrameRate("12.5"), (FrameRate{25, 2}));
    EXPECT_EQ(parseFrameRate("50/2"), (FrameRate{25, 1}));
    EXPECT_EQ(parseFrameRate("29.97"), (FrameRate{30000, 1001}));
    EXPECT_EQ(parseFrameRate("23.976"), (FrameRate{24000, 1001}));
    EXPECT_EQ(parseFrameRate("23.98"), (FrameRate{24000, 1001}));
    EXPECT_EQ(parseFrameRate("59.94"), (FrameRate{60000, 1001}));
}

TEST(FrameRate, RejectsInvalidRates) {
    for (const char* text :
         {"", "0", "-30", "nan", "inf", "1e300", "29,97", "30/0", "-30/-1", "1/2/3", "60fps"}) {
        EXPECT_THROW(parseFrameRate(text), InputError) << text;
    }
}

TEST(FrameRate, AFrameLiesWithinTheLastTickBeforeIt) {
    EXPECT_TRUE(rc::check([] {
        const FrameRate rate{*rc::gen::inRange(1, 240001), *rc::gen::inRange(1, 1002)};
        const std::int64_t frame = *rc::gen::inRange(0, 20000000);
        const std::int64_t ticks = rate.countTicksBefore(frame);
        RC_ASSERT(static_cast<double>(ticks) / 60 >= rate.getPresentationTime(frame).count());
        RC_ASSERT(static_cast<double>(ticks - 1) / 60 < rate.getPresentationTime(frame).count());
        RC_ASSERT(rate.countFramesIn(rate.getPresentationTime(frame)) == frame);
    }));
}

TEST(FrameRate, CountsTheFramesOfADuration) {
    EXPECT_EQ(FrameRate{30}.countFramesIn(0.1s), 3);
    EXPECT_EQ(FrameRate{30}.countFramesIn(0.11s), 4);
    EXPECT_EQ(parseFrameRate("29.97").countFramesIn(600s), 17983);
}

}  // namespace
}  // namespace orbitone
