#pragma once

#include <algorithm>
#include <deque>
#include <utility>

#include "editor/edit_batch.hpp"

namespace orbitone {

/// The editor's pending requests, in order. Memory is bounded under a flood: consecutive edits are coalesced
/// into one batch, and only the latest kMaxDiscardable discardable requests are retained. No other request is
/// dropped. Not thread-safe.
template <typename Job>
class RequestQueue {
public:
    static constexpr std::size_t kMaxDiscardable = 32;

    struct Item {
        Job job;
        EditBatch edits;  // used if `job` is empty
        bool isDiscardable = false;
        bool isReady = false;
    };

    void pushEdit(Assignments edit) {
        if (items_.empty() || items_.back().job) items_.emplace_back();
        items_.back().edits.add(std::move(edit));
    }

    void pushJob(Job job, bool isDiscardable) {
        items_.push_back({.job = std::move(job), .isDiscardable = isDiscardable});
        if (std::cmp_less_equal(std::ranges::count_if(items_, &Item::isDiscardable), kMaxDiscardable)) return;
        const auto next = items_.erase(std::ranges::find_if(items_, &Item::isDiscardable));
        if (next == items_.begin() || next->job || std::prev(next)->job) return;
        for (const Assignments& edit : next->edits.getEdits()) std::prev(next)->edits.add(edit);
        items_.erase(next);
    }

    /// Allows the requests that are queued now to be popped.
    void markReady() {
        for (Item& item : items_) item.isReady = true;
    }

    [[nodiscard]] bool empty() const { return items_.empty(); }
    [[nodiscard]] bool canPop() const { return !items_.empty() && items_.front().isReady; }

    Item pop() {
        Item item = std::move(items_.front());
        items_.pop_front();
        return item;
    }

private:
    std::deque<Item> items_;
};

}  // namespace orbitone
