#include <gmock/gmock.h>

#include "fake_sink.hpp"
#include "support/files.hpp"
#include "video/output/live_sink_list.hpp"
#include "video/output/screenshot_sink.hpp"

namespace orbitone {
namespace {

using testing::ElementsAre;

class LiveSinkListTest : public TemporaryDirectoryTest {
protected:
    SinkId startSink(SinkLog& log, Seconds time, SinkFailure failure = SinkFailure::None,
                     FrameRate rate = {10}) {
        return sinks.start(std::make_unique<FakeSink>(log, failure), {{1, 1}, rate}, time);
    }

    /// Returns whether any sink requested the frame.
    bool offerFrame(Seconds time, std::uint8_t greyLevel) {
        const LiveSinkList::PixelReceiver receiver = sinks.requestFrame(time);
        if (receiver) receiver(GreyPixel(greyLevel).getPixels());
        return static_cast<bool>(receiver);
    }

    SinkLog firstLog;
    SinkLog secondLog;
    LiveSinkList sinks;
};

TEST_F(LiveSinkListTest, SinksShareOneReadbackAndKeepTheirOwnTiming) {
    const SinkId firstId = startSink(firstLog, 5s);
    EXPECT_TRUE(offerFrame(5s, 1));
    EXPECT_FALSE(offerFrame(5.05s, 99));
    startSink(secondLog, 5.1s, SinkFailure::None, {20});
    EXPECT_TRUE(offerFrame(5.1s, 2));
    EXPECT_TRUE(offerFrame(5.15s, 3));
    sinks.stop(firstId, 5.19s);
    EXPECT_TRUE(offerFrame(5.2s, 4));
    sinks.finish(5.29s);
    EXPECT_THAT(firstLog.greyLevels, ElementsAre(1, 2));
    EXPECT_THAT(secondLog.greyLevels, ElementsAre(2, 3, 4, 4));
    EXPECT_TRUE(firstLog.isCommitted && secondLog.isCommitted);
    const std::vector<SinkResult> results = sinks.pollResults();
    ASSERT_EQ(results.size(), 2U);
    EXPECT_EQ(results[0].id, firstId);
    EXPECT_EQ(results[1].summary.value().repeatedFrameCount, 1);
}

TEST_F(LiveSinkListTest, FailingSinkEndsAlone) {
    const SinkId failingId = startSink(firstLog, 0s, SinkFailure::Write);
    startSink(secondLog, 0s);
    std::vector<SinkResult> results;
    int frameCount = 0;
    for (; frameCount < 3000 && results.empty(); ++frameCount, sleepFor(10ms)) {
        offerFrame(frameCount * 0.1s, 7);
        results = sinks.pollResults();
    }
    ASSERT_EQ(results.size(), 1U);
    EXPECT_EQ(results[0].id, failingId);
    EXPECT_TRUE(results[0].error);

    sinks.stop(failingId, frameCount * 0.1s);
    EXPECT_TRUE(offerFrame(frameCount * 0.1s, 7));
    sinks.finish((frameCount + 0.5) * 0.1s);
    EXPECT_EQ(sinks.pollResults().size(), 1U);
    EXPECT_FALSE(firstLog.isCommitted);
    EXPECT_TRUE(secondLog.isCommitted);
    EXPECT_EQ(secondLog.greyLevels, std::vector(frameCount + 1, 7));
}

TEST_F(LiveSinkListTest, EmptyOrUnfinishedRecordingIsNotCommitted) {
    startSink(firstLog, 0s, SinkFailure::Finish);
    offerFrame(0s, 1);
    startSink(secondLog, 1s);
    sinks.finish(2s);
    const std::vector<SinkResult> results = sinks.pollResults();
    ASSERT_EQ(results.size(), 2U);
    EXPECT_TRUE(results[0].error);
    EXPECT_EQ(results[1].summary.value().frameCount, 0);
    EXPECT_FALSE(firstLog.isCommitted || secondLog.isCommitted);
}

TEST_F(LiveSinkListTest, AbortedRecordingIsNotCommitted) {
    const SinkId id = startSink(firstLog, 0s);
    offerFrame(0s, 1);
    offerFrame(0.1s, 2);
    sinks.abort(id);
    sinks.finish(1s);
    const std::vector<SinkResult> results = sinks.pollResults();
    ASSERT_EQ(results.size(), 1U);
    EXPECT_FALSE(results[0].summary);
    EXPECT_FALSE(firstLog.isCommitted);
}

TEST_F(LiveSinkListTest, ScreenshotReceivesOneFrameAndReplacesNoFile) {
    for (const std::uint8_t greyLevel : {10, 20}) {
        sinks.addStill(std::make_unique<ScreenshotSink>(directory / "a.png"));
        EXPECT_TRUE(offerFrame(0s, greyLevel));
        EXPECT_FALSE(offerFrame(1s, 99));
        sinks.finish(1s);
        const std::vector<SinkResult> results = sinks.pollResults();
        ASSERT_EQ(results.size(), 1U);
        EXPECT_TRUE(results[0].isStill);
        EXPECT_EQ(results[0].error != nullptr, greyLevel == 20);
        EXPECT_THAT(decodePng(readFileContents(directory / "a.png")).samples, ElementsAre(10, 10, 10));
    }
}

}  // namespace
}  // namespace orbitone
