#include "core/log.hpp"

#include <atomic>
#include <cstdio>
#include <mutex>
#include <ranges>

#include "core/log_buffer.hpp"
#include "core/text.hpp"

namespace orbitone {
namespace {

constexpr std::size_t kMaxBacklogBytes = 1U << 20U;
constexpr std::size_t kRecentLineCount = 30;
constexpr Seconds kFlushTimeout = 5s;

struct Logger {
    std::mutex sinkMutex;
    LogSink sink{[](const LogMessage& message) { std::fputs((message.text + '\n').c_str(), stderr); }};
    LogBuffer* buffer = nullptr;  // never deleted, because its thread may be blocked in the sink
    std::atomic<std::chrono::steady_clock::time_point> lastProgressTime;
    std::mutex recentLinesMutex;
    std::vector<std::string> recentLines;

    void write(const LogMessage& message) {
        const std::scoped_lock lock(sinkMutex);
        sink.write(message);
    }

    void submit(LogMessage message) { buffer != nullptr ? buffer->push(std::move(message)) : write(message); }

    void appendRecentLine(std::string_view line) {
        const std::scoped_lock lock(recentLinesMutex);
        if (recentLines.size() == kRecentLineCount) recentLines.erase(recentLines.begin());
        recentLines.emplace_back(line);
    }
};

Logger& getLogger() {
    static Logger logger;
    return logger;
}

}  // namespace

LogSink setLogSink(LogSink sink) { return std::exchange(getLogger().sink, std::move(sink)); }

void startLogBuffering() {
    getLogger().buffer =
        new LogBuffer([](const LogMessage& message) { getLogger().write(message); }, kMaxBacklogBytes);
}

void flushLog() {
    if (getLogger().buffer != nullptr) getLogger().buffer->flush(kFlushTimeout);
}

void logLine(std::string_view line) {
    std::string text = toPrintable(line);
    getLogger().appendRecentLine(text);
    getLogger().submit({std::move(text)});
}

void logLines(std::string_view text) {
    for (const auto line : std::views::split(text, '\n')) logLine(std::string_view(line));
}

void reportProgress(std::string_view line) {
    Logger& logger = getLogger();
    const auto now = std::chrono::steady_clock::now();
    if (now - logger.lastProgressTime.load() < logger.sink.minProgressInterval) return;
    logger.lastProgressTime = now;
    logger.submit({toPrintable(line), true});
}

std::vector<std::string> getRecentLogLines() {
    const std::scoped_lock lock(getLogger().recentLinesMutex);
    return getLogger().recentLines;
}

}  // namespace orbitone
