#include "core/log.hpp"

#include <gmock/gmock.h>

#include <latch>

#include "core/log_buffer.hpp"

namespace orbitone {
namespace {

TEST(Log, SinkReceivesPrintableLinesAndThrottledProgress) {
    std::vector<std::string> written;
    const LogSink previousSink =
        setLogSink({[&](const LogMessage& message) { written.push_back(message.text); }, 0s});
    logMessage("{}\x1b", 1);
    reportProgress("10%");
    logLines("a\nb");
    LogSink sink = setLogSink({});
    sink.minProgressInterval = 24h;
    setLogSink(sink);
    reportProgress("20%");
    setLogSink(previousSink);
    EXPECT_THAT(written, testing::ElementsAre("1?", "10%", "a", "b"));
    EXPECT_THAT(getRecentLogLines(), testing::ElementsAre("1?", "a", "b"));
}

TEST(LogBuffer, BlockedWriterDropsOldestMessagesAndReportsTheCount) {
    constexpr int kMessageCount = 1000;
    std::latch isBlocked(1);
    std::latch isReleased(1);
    std::vector<std::string> written;
    LogBuffer buffer(
        [&](const LogMessage& message) {
            if (written.empty()) isBlocked.count_down();
            isReleased.wait();
            written.push_back(message.text);
        },
        2000);
    buffer.push({"first"});
    isBlocked.wait();
    for (int index = 0; index < kMessageCount; ++index) {
        buffer.push({"progress", true});
        buffer.push({std::to_string(index)});
    }
    EXPECT_FALSE(buffer.flush(10ms));
    isReleased.count_down();
    ASSERT_TRUE(buffer.flush(60s));

    const int droppedCount = kMessageCount + 2 - static_cast<int>(written.size());
    EXPECT_GT(droppedCount, 900);
    EXPECT_LT(droppedCount, 990);
    std::vector<std::string> expected{
        "first", formatText("{} messages dropped while standard error was blocked", droppedCount)};
    for (int index = droppedCount; index < kMessageCount; ++index) expected.push_back(std::to_string(index));
    EXPECT_EQ(written, expected);
}

}  // namespace
}  // namespace orbitone
