#pragma once

#include <deque>
#include <map>

#include "control/command.hpp"

namespace orbitone {

/// A FIFO queue of commands that stays bounded under a flood. It evicts commands but never reorders them.
///
/// Each preset selection, and each command that is not discardable, starts a segment. Within a segment, the
/// last `kMaxRepeatCount` commands per parameter or action are retained. A segment that lies between two
/// selections is evicted only as a whole, so an edit never moves to another preset. Commands that do not
/// depend on the preset belong to no segment, so a flood cannot evict a blackout. Not thread-safe.
class CoalescingQueue {
public:
    static constexpr std::size_t kMaxRepeatCount = 8;
    static constexpr std::size_t kMaxSupersededSelections = 32;

    void push(Command command);

    [[nodiscard]] bool empty() const { return entries_.empty(); }
    /// Both require a queue that is not empty.
    [[nodiscard]] const Command& front() const { return entries_.begin()->second.command; }
    Command pop();
    /// Removes and returns all commands, in push order.
    std::vector<Command> drain();

private:
    using SequenceNumber = std::size_t;
    /// The segment, the command type, the event type, the layer and the parameter or action.
    using Key = std::array<std::size_t, 5>;

    struct Entry {
        Key key;
        Command command;
    };
    using Entries = std::map<SequenceNumber, Entry>;

    void beginSegment(bool isSelection);
    Entries::iterator erase(Entries::iterator entry);

    Entries entries_;
    std::map<Key, std::deque<SequenceNumber>> repeats_;
    /// The half-open ranges of the segments that lie between two selections, oldest first.
    std::deque<std::pair<SequenceNumber, SequenceNumber>> supersededSegments_;
    SequenceNumber nextSequenceNumber_ = 1;
    SequenceNumber segmentStart_ = 0;
    bool isSegmentEvictable_ = false;  // it starts with a selection that is still queued
};

}  // namespace orbitone
