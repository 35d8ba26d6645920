#include "runner/frame_times.hpp"

#include <gtest/gtest.h>

namespace orbitone {
namespace {

TEST(FrameTimes, ComputesMeanQuantileAndMaximum) {
    FrameTimes times;
    for (int milliseconds = 1; milliseconds <= 200; ++milliseconds) times.addFrame(milliseconds * 1ms);
    EXPECT_NEAR(times.getMean() / 1ms, 100.5, 1e-9);
    EXPECT_NEAR(times.getQuantile(0.99) / 1ms, 199, 1);
    EXPECT_NEAR(times.getMax() / 1ms, 200, 1e-9);
}

}  // namespace
}  // namespace orbitone
