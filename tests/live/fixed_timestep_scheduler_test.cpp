#include "live/fixed_timestep_scheduler.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <random>

#include "core/tick.hpp"

namespace orbitone {
namespace {

TEST(FixedTimestepScheduler, RunsEveryTickAtAnyFrameRateWhileTicksAreCheap) {
    for (const int rate : {20, 60, 144}) {
        FixedTimestepScheduler scheduler;
        int ticks = 0;
        for (int frame = 1; frame <= rate; ++frame) {
            const FixedTimestepScheduler::Plan plan =
                scheduler.advanceTo(Seconds(static_cast<double>(frame) / rate));
            ticks += plan.simulatedTickCount;
            scheduler.recordTickCost(Seconds(0.001));
            EXPECT_NEAR(ticks - plan.interpolationOffset, 60.0 * frame / rate, 1e-9);
        }
        EXPECT_EQ(ticks, 60);
    }
}

TEST(FixedTimestepScheduler, BoundsTheFrameTimeAndDropsNoAudio) {
    EXPECT_TRUE(rc::check([] {
        const double tickCost = *rc::gen::inRange(1, 200) / 1000.0;
        const double drawCost = *rc::gen::inRange(1, 200) / 1000.0;
        FixedTimestepScheduler scheduler;
        constexpr int kFrameCount = 500;
        double now = 0;
        double frameTime = drawCost;
        int elapsedTickCount = 0;
        for (int frame = 0; frame < kFrameCount; ++frame) {
            now += frameTime;
            const FixedTimestepScheduler::Plan plan = scheduler.advanceTo(Seconds(now));
            RC_ASSERT(plan.simulatedTickCount <= plan.elapsedTickCount);
            elapsedTickCount += plan.elapsedTickCount;
            if (plan.simulatedTickCount > 1) scheduler.recordTickCost(Seconds(tickCost));
            frameTime = drawCost + plan.simulatedTickCount * tickCost;
        }
        RC_ASSERT(elapsedTickCount == static_cast<int>(std::ceil(now * 60)));
        RC_ASSERT(now / kFrameCount <= 1.5 * (drawCost + tickCost) + 0.009);
    }));
}

TEST(FixedTimestepScheduler, DownsamplingPreservesImpulsesAndTheLatestLevels) {
    std::vector<Signals> ticks(4);
    ticks[0][Signal::Kick] = 0.8;
    ticks[0][Signal::Bass] = 0.9;
    ticks[1][Signal::Bass] = 0.2;
    const std::vector<Signals> downsampled = downsampleSignals(ticks, 2);
    EXPECT_EQ(downsampled.at(0)[Signal::Kick], 0.8);
    EXPECT_EQ(downsampled.at(0)[Signal::Bass], 0.2);
    EXPECT_EQ(downsampled.at(1)[Signal::Kick], 0);
}

TEST(FixedTimestepScheduler, RunsOneTickPerFrameAtSixtyHertzWithJitter) {
    FixedTimestepScheduler scheduler;
    std::minstd_rand random;
    for (int frame = 1; frame <= 600; ++frame) {
        const Seconds jitter(std::uniform_real_distribution(-0.003, 0.003)(random));
        const FixedTimestepScheduler::Plan plan = scheduler.advanceTo(frame * kTickDuration + jitter);
        ASSERT_EQ(plan.simulatedTickCount, 1) << frame;
        ASSERT_EQ(plan.interpolationOffset, 0) << frame;
    }
}

TEST(FixedTimestepScheduler, InterpolatesForLowRefreshRateButNotForLowFrameRate) {
    for (const int refreshRate : {50, 60}) {
        FixedTimestepScheduler scheduler;
        for (int frame = 1; frame < 101; ++frame) scheduler.advanceTo(Seconds(frame / 50.0), refreshRate);
        EXPECT_NEAR(scheduler.advanceTo(Seconds(101 / 50.0), refreshRate).interpolationOffset,
                    refreshRate == 50 ? 0.8 : 0, 1e-9);
    }
}

}  // namespace
}  // namespace orbitone
