#include "live/frame_loop.hpp"

#include <gtest/gtest.h>

#include <map>

#include "live/fake_clock.hpp"
#include "live/interval_timer.hpp"

namespace orbitone {
namespace {

class FrameLoopTest : public testing::Test, public FrameHandler {
protected:
    bool processInput(Seconds time) override {
        inputTimes.push_back(time.count());
        return inputTimes.size() != quitAtInputCount;
    }
    void renderFrame(Seconds /*time*/) override { clock.advance(renderCosts[frameTimes.size()] + 2ms); }
    void endFrame(Seconds frameTime) override { frameTimes.push_back(frameTime.count()); }
    [[nodiscard]] int getRefreshRate() const override { return refreshRate; }

    FakeClock clock;
    int refreshRate = 0;
    std::size_t quitAtInputCount = 0;
    std::map<std::size_t, Seconds> renderCosts;  // by frame index, in addition to 2 ms
    std::vector<double> inputTimes;
    std::vector<double> frameTimes;
};

TEST_F(FrameLoopTest, RunsAtTheTickRateAndEndsExactlyAtTheDuration) {
    const FrameLoopResult result = runFrameLoop(clock, *this, Seconds(0.99));
    EXPECT_EQ(result.frameTimes.getCount(), 60);
    EXPECT_NEAR(result.frameTimes.getMean() / 1ms, 1000.0 / 60, 1e-6);
    EXPECT_NEAR(result.waitTimes.getMean() / 1ms, 1000.0 / 60 - 2, 1e-6);
    EXPECT_EQ(inputTimes.front(), 0);
    EXPECT_EQ(inputTimes.back(), 0.99);
    EXPECT_EQ(result.endTime.count(), 0.99);
}

TEST_F(FrameLoopTest, RunsSlightlyFasterThanTheDisplay) {
    refreshRate = 144;
    const double frameRate = 1s / runFrameLoop(clock, *this, Seconds(1)).frameTimes.getMean();
    EXPECT_GT(frameRate, 144.01);
    EXPECT_LT(frameRate, 145);
}

TEST_F(FrameLoopTest, DoesNotBurstAfterAStall) {
    renderCosts[3] = 500ms;
    runFrameLoop(clock, *this, Seconds(1));
    EXPECT_NEAR(frameTimes.at(3), 0.502, 1e-9);
    EXPECT_NEAR(frameTimes.at(4), 0.5 / 60, 1e-9);
    EXPECT_NEAR(frameTimes.at(5), 1.0 / 60, 1e-9);
}

TEST_F(FrameLoopTest, QuitsWithoutRenderingAnotherFrame) {
    quitAtInputCount = 4;
    EXPECT_NEAR(runFrameLoop(clock, *this, std::nullopt).endTime.count(), 3.0 / 60, 1e-9);
    EXPECT_EQ(frameTimes.size(), 3U);
}

TEST(IntervalTimer, FiresOnceAfterMissedIntervals) {
    IntervalTimer timer(1s, 2s);
    EXPECT_FALSE(timer.poll(1s));
    EXPECT_TRUE(timer.poll(10s));
    EXPECT_FALSE(timer.poll(10.5s));
    EXPECT_TRUE(timer.poll(11s));
}

}  // namespace
}  // namespace orbitone
