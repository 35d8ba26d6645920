#include "control/coalescing_queue.hpp"

#include "control/command_traits.hpp"

namespace orbitone {
namespace {

constexpr std::size_t kNoSegment = std::numeric_limits<std::size_t>::max();

/// Identifies the parameters, switch or action that a command addresses.
template <typename Alternative>
std::size_t getSubkey(const Alternative& alternative) {
    if constexpr (std::is_enum_v<Alternative>) return static_cast<std::size_t>(alternative);
    if constexpr (std::is_same_v<Alternative, SetParameter>) return alternative.id.index;
    if constexpr (std::is_same_v<Alternative, SetSwitch>) return static_cast<std::size_t>(alternative.target);
    if constexpr (std::is_same_v<Alternative, EditPreset>) {
        std::string keys;
        for (const std::string& assignment : alternative.assignments)
            keys += assignment.substr(0, assignment.find('=') + 1);
        return std::hash<std::string>{}(keys);
    }
    return 0;
}

}  // namespace

void CoalescingQueue::push(Command command) {
    if (isPresetSelection(command) || !isDiscardable(command)) beginSegment(isPresetSelection(command));
    const std::size_t segment = dependsOnPreset(command) ? segmentStart_ : kNoSegment;
    const auto subkeyVisitor = [](const auto& alternative) { return getSubkey(alternative); };
    const auto* const event = std::get_if<SceneEvent>(&command);
    const Key key =
        event != nullptr
            ? Key{segment, command.index(), event->index(), event->layerId, std::visit(subkeyVisitor, *event)}
            : Key{segment, command.index(), 0, 0, std::visit(subkeyVisitor, command)};

    std::deque<SequenceNumber>& repeats = repeats_[key];
    repeats.push_back(nextSequenceNumber_);
    entries_.emplace(nextSequenceNumber_++, Entry{key, std::move(command)});
    if (repeats.size() > kMaxRepeatCount) erase(entries_.find(repeats.front()));
}

void CoalescingQueue::beginSegment(bool isSelection) {
    if (isSelection && isSegmentEvictable_)
        supersededSegments_.emplace_back(segmentStart_, nextSequenceNumber_);
    segmentStart_ = nextSequenceNumber_;
    isSegmentEvictable_ = isSelection;
    if (supersededSegments_.size() <= kMaxSupersededSelections) return;

    const auto [begin, end] = supersededSegments_.front();
    supersededSegments_.pop_front();
    for (auto entry = entries_.find(begin); entry != entries_.end() && entry->first < end;)
        entry = entry->second.key.front() == begin ? erase(entry) : std::next(entry);
}

/// `entry` must be the oldest with its key.
CoalescingQueue::Entries::iterator CoalescingQueue::erase(Entries::iterator entry) {
    const auto repeats = repeats_.find(entry->second.key);
    repeats->second.pop_front();
    if (repeats->second.empty()) repeats_.erase(repeats);
    return entries_.erase(entry);
}

Command CoalescingQueue::pop() {
    const auto entry = entries_.begin();
    // Once a selection has left the queue, the edits that follow it can no longer be evicted with it.
    if (entry->first == segmentStart_) isSegmentEvictable_ = false;
    if (!supersededSegments_.empty() && entry->first == supersededSegments_.front().first)
        supersededSegments_.pop_front();
    Command command = std::move(entry->second.command);
    erase(entry);
    return command;
}

std::vector<Command> CoalescingQueue::drain() {
    std::vector<Command> commands;
    commands.reserve(entries_.size());
    while (!empty()) commands.push_back(pop());
    return commands;
}

}  // namespace orbitone
