#include "engine/adaptive_quality.hpp"

#include <gmock/gmock.h>

#include <cmath>

namespace orbitone {
namespace {

constexpr Seconds kRefreshInterval{1.0 / 60};

/// Simulates a 60 Hz display on a machine where a frame at full quality takes `load` refresh intervals.
/// Returns the fraction of late frames.
double simulateLoad(AdaptiveQuality& quality, double load, double seconds,
                    AdaptiveQuality::Constraints constraints = {}) {
    int frameCount = 0;
    int lateCount = 0;
    for (Seconds time{}; time < Seconds(seconds); ++frameCount) {
        const auto [drawnFraction, resolutionScale, simulatedFraction] = quality.getLevel();
        const double cost =
            0.5 * drawnFraction + 0.3 * resolutionScale * resolutionScale + 0.2 * simulatedFraction;
        const Seconds frameTime = std::ceil(load * cost) * kRefreshInterval;
        quality.addFrameTime(frameTime, kRefreshInterval, constraints);
        EXPECT_LE(std::abs(quality.getLevel().drawnFraction - drawnFraction), 0.31 * frameTime.count());
        lateCount += frameTime > Seconds(0.02) ? 1 : 0;
        time += frameTime;
    }
    return static_cast<double>(lateCount) / frameCount;
}

TEST(AdaptiveQuality, DecreasesSmoothlyUnderLoadAndRecoversFully) {
    AdaptiveQuality quality;
    simulateLoad(quality, 1.8, 60);
    EXPECT_LT(simulateLoad(quality, 1.8, 300), 0.02);
    EXPECT_THAT(quality.getStatus(), testing::HasSubstr("Low frame rate"));
    simulateLoad(quality, 0.9, 120);
    EXPECT_EQ(quality.getLevel(), AdaptiveQuality::Level());
    EXPECT_EQ(quality.getStatus(), "");
}

TEST(AdaptiveQuality, IgnoresIsolatedStallsAndRespectsConstraints) {
    AdaptiveQuality quality;
    for (int frame = 0; frame < 600; ++frame)
        quality.addFrameTime(frame % 60 == 0 ? Seconds(0.4) : kRefreshInterval, kRefreshInterval, {});
    EXPECT_EQ(quality.getLevel(), AdaptiveQuality::Level());
    simulateLoad(quality, 6, 30);
    EXPECT_LT(quality.getLevel().resolutionScale, 1);
    simulateLoad(quality, 6, 30, {.isResolutionLocked = true, .isSimulationLocked = true});
    EXPECT_EQ(quality.getLevel(), (AdaptiveQuality::Level{0.25F, 1, 1}));
}

}  // namespace
}  // namespace orbitone
