#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <mutex>
#include <optional>
#include <utility>

namespace orbitone {

/// A FIFO queue of at most `capacity` items. Thread-safe; `tryPush` and `tryPop` never wait for an item or a
/// free slot.
template <typename Item>
class BoundedQueue {
public:
    explicit BoundedQueue(std::size_t capacity) : capacity_(capacity) {}

    /// Blocks while the queue is full. Returns false if it is closed.
    bool push(Item item) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return isClosed_ || items_.size() < capacity_; });
        return pushLocked(std::move(item));
    }

    bool tryPush(Item item) {
        const std::scoped_lock lock(mutex_);
        return pushLocked(std::move(item));
    }

    /// Blocks while the queue is empty. Returns no value once it is closed and drained.
    std::optional<Item> pop() {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return isClosed_ || !items_.empty(); });
        return popLocked();
    }

    std::optional<Item> tryPop() {
        const std::scoped_lock lock(mutex_);
        return popLocked();
    }

    void close() {
        const std::scoped_lock lock(mutex_);
        isClosed_ = true;
        changed_.notify_all();
    }

private:
    bool pushLocked(Item item) {
        if (isClosed_ || items_.size() == capacity_) return false;
        items_.push_back(std::move(item));
        changed_.notify_all();
        return true;
    }

    std::optional<Item> popLocked() {
        if (items_.empty()) return std::nullopt;
        Item item = std::move(items_.front());
        items_.pop_front();
        changed_.notify_all();
        return item;
    }

    std::size_t capacity_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Item> items_;
    bool isClosed_ = false;
};

}  // namespace orbitone
