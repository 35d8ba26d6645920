#include <gmock/gmock.h>

#include "fake_sink.hpp"
#include "video/output/offline_sink_list.hpp"

namespace orbitone {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

class OfflineSinkListTest : public testing::Test {
protected:
    /// Each frame's grey level is its index.
    void writeMissingFrames() {
        const std::vector<FrameRange> ranges = sinks.getMissingRanges();
        sinks.start();
        for (const FrameRange& range : ranges) {
            for (std::int64_t frameIndex = range.first; frameIndex < range.end; ++frameIndex)
                sinks.writeFrame(frameIndex, GreyPixel(frameIndex).getPixels());
        }
        sinks.finish();
        sinks.commit();
    }

    SinkLog firstLog;
    SinkLog secondLog;
    OfflineSinkList sinks{{.size = {1, 1}, .clipFrameCount = 8, .range = {0, 8}}};
};

TEST_F(OfflineSinkListTest, EachResumedSinkReceivesOnlyItsMissingFrames) {
    sinks.add(
        std::make_unique<FakeSink>(firstLog, SinkFailure::None, std::vector<FrameRange>{{1, 2}, {4, 8}}),
        false, true);
    sinks.add(
        std::make_unique<FakeSink>(secondLog, SinkFailure::None, std::vector<FrameRange>{{2, 3}, {5, 6}}),
        false, true);
    EXPECT_THAT(sinks.getMissingRanges(), ElementsAre(FrameRange{1, 3}, FrameRange{4, 8}));
    writeMissingFrames();
    EXPECT_THAT(firstLog.greyLevels, ElementsAre(1, 4, 5, 6, 7));
    EXPECT_THAT(secondLog.greyLevels, ElementsAre(2, 5));
}

TEST_F(OfflineSinkListTest, FailingSinksEndAloneAndFailTheRender) {
    for (const SinkFailure failure : {SinkFailure::Start, SinkFailure::Write, SinkFailure::Finish})
        sinks.add(std::make_unique<FakeSink>(firstLog, failure), false, false);
    sinks.add(std::make_unique<FakeSink>(secondLog), false, false);
    writeMissingFrames();
    EXPECT_FALSE(firstLog.isCommitted);
    EXPECT_TRUE(secondLog.isCommitted);
    EXPECT_THAT(secondLog.greyLevels, ElementsAre(0, 1, 2, 3, 4, 5, 6, 7));
    EXPECT_THAT([&] { sinks.reportResults(); }, ThrowsMessage<Error>(HasSubstr("3 of 4 outputs failed")));
}

TEST_F(OfflineSinkListTest, FailureOfTheLastSinkPropagates) {
    sinks.add(std::make_unique<FakeSink>(firstLog, SinkFailure::Write), false, false);
    EXPECT_THAT([&] { writeMissingFrames(); }, ThrowsMessage<Error>(HasSubstr("injected failure")));
    EXPECT_FALSE(firstLog.isCommitted);
}

}  // namespace
}  // namespace orbitone
