#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/format.hpp"
#include "core/time.hpp"

// Messages for the user. Every function is thread-safe, except where stated.
namespace orbitone {

struct LogMessage {
    std::string text;
    bool isProgress = false;  // the next message supersedes it
};

/// The destination of the log. The default one writes to `stderr`.
struct LogSink {
    std::function<void(const LogMessage&)> write;  // never called concurrently
    Seconds minProgressInterval = 5s;
};

/// Returns the previous sink. Call it while no other thread logs.
LogSink setLogSink(LogSink sink);

/// From this call on, logging never blocks on the sink. Call it once, while no other thread logs.
void startLogBuffering();
/// Call it before exiting. Returns early if the sink accepts nothing for 5 s.
void flushLog();

/// Logs one line, with its control characters replaced.
void logLine(std::string_view line);
/// logLine() for each line of `text`, which must contain no user input.
void logLines(std::string_view text);

template <typename... Args>
void logMessage(std::format_string<Args...> format, Args&&... args) {
    logLine(formatText(format, std::forward<Args>(args)...));
}

/// Logs a line that the next message supersedes, at most once per `LogSink::minProgressInterval`.
void reportProgress(std::string_view line);

/// The last 30 lines, oldest first, without progress lines. Never blocks on the sink.
std::vector<std::string> getRecentLogLines();

}  // namespace orbitone
