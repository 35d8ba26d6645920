#include "core/log_buffer.hpp"

#include <utility>

#include "core/format.hpp"

namespace orbitone {
namespace {

std::size_t countBytes(const LogMessage& message) { return sizeof message + message.text.size(); }

}  // namespace

LogBuffer::LogBuffer(std::function<void(const LogMessage&)> writeMessage, std::size_t maxBytes)
    : writeMessage_(std::move(writeMessage)),
      maxBytes_(maxBytes),
      writer_([this](const std::stop_token& stopToken) { writeMessages(stopToken); }) {}

void LogBuffer::push(LogMessage message) {
    const std::scoped_lock lock(mutex_);
    if (!backlog_.empty() && backlog_.back().isProgress) {
        backlogBytes_ -= countBytes(backlog_.back());
        backlog_.pop_back();
    }
    backlogBytes_ += countBytes(backlog_.emplace_back(std::move(message)));
    for (; backlogBytes_ > maxBytes_ && backlog_.size() > 1; ++droppedCount_) popOldest();
    changed_.notify_all();
}

bool LogBuffer::flush(Seconds timeout) {
    std::unique_lock lock(mutex_);
    while (isWriting_ || !backlog_.empty()) {
        const auto hasAdvanced = [this, initialCount = writtenCount_] {
            return writtenCount_ != initialCount;
        };
        if (!changed_.wait_for(lock, timeout, hasAdvanced)) return false;
    }
    return true;
}

void LogBuffer::writeMessages(const std::stop_token& stopToken) {
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, stopToken, [this] { return !backlog_.empty(); })) {
        const std::size_t droppedCount = std::exchange(droppedCount_, 0);
        const LogMessage message =
            droppedCount > 0
                ? LogMessage{formatText("{} messages dropped while standard error was blocked", droppedCount)}
                : popOldest();
        isWriting_ = true;
        lock.unlock();
        writeMessage_(message);
        lock.lock();
        isWriting_ = false;
        ++writtenCount_;
        changed_.notify_all();
    }
}

LogMessage LogBuffer::popOldest() {
    LogMessage message = std::move(backlog_.front());
    backlog_.pop_front();
    backlogBytes_ -= countBytes(message);
    return message;
}

}  // namespace orbitone
