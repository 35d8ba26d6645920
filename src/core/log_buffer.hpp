#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <functional>
#include <mutex>
#include <string>
#include <thread>

#include "core/log.hpp"

namespace orbitone {

/// Writes messages in order on its own thread. Beyond `maxBytes` of backlog, the oldest messages are replaced
/// by one that states their count. Thread-safe.
class LogBuffer {
public:
    LogBuffer(std::function<void(const LogMessage&)> writeMessage, std::size_t maxBytes);

    /// Never blocks on `writeMessage`.
    void push(LogMessage message);
    /// Waits until the backlog is written. False if one message took longer than `timeout`.
    bool flush(Seconds timeout);

private:
    void writeMessages(const std::stop_token& stopToken);
    LogMessage popOldest();

    std::function<void(const LogMessage&)> writeMessage_;
    std::size_t maxBytes_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<LogMessage> backlog_;
    std::size_t backlogBytes_ = 0;
    std::size_t droppedCount_ = 0;
    std::size_t writtenCount_ = 0;
    bool isWriting_ = false;
    std::jthread writer_;
};

}  // namespace orbitone
