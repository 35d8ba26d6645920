#include "scene/preset_transition.hpp"

#include <ranges>

#include "core/tick.hpp"

namespace orbitone {

PresetTransition::PresetTransition(PresetInstance firstInstance) {
    slots_.push_back({.instance = std::move(firstInstance), .progress = 1, .end = 1});
}

void PresetTransition::start(PresetInstance instance, double duration, bool isDurationInBeats) {
    if (slots_.size() == kMaxSlots) {
        // Evict the slot with the lowest weight, except the oldest, which owns all unassigned particles.
        const auto lightest =
            std::ranges::min_element(slots_.begin() + 1, slots_.end(), {}, &TransitionSlot::getWeight);
        const auto recipient = std::find_if(std::make_reverse_iterator(lightest), slots_.rend() - 1,
                                            [](const TransitionSlot& slot) { return slot.getWeight() > 0; });
        recipient->begin -= lightest->end - lightest->begin;
        slots_.erase(lightest);
    }
    slots_.push_back(
        {.instance = std::move(instance), .duration = duration, .isDurationInBeats = isDurationInBeats});
}

void PresetTransition::tick(const Signals& signals) {
    constexpr double kDefaultTempo = 120;
    const double tempo = signals[Signal::Tempo] > 0 ? signals[Signal::Tempo] : kDefaultTempo;
    double assignedFraction = 0;
    for (TransitionSlot& slot : slots_ | std::views::reverse) {
        const double step = slot.isDurationInBeats ? kTickSeconds * tempo / 60 : kTickSeconds;
        slot.progress = slot.duration > 0 ? std::min(slot.progress + step / slot.duration, 1.0) : 1;
        slot.begin = assignedFraction;
        assignedFraction =
            std::max(assignedFraction, slot.progress * slot.progress * (3 - 2 * slot.progress));
        slot.end = assignedFraction;
    }
    std::erase_if(slots_, [](const TransitionSlot& slot) { return slot.end == slot.begin; });
    for (TransitionSlot& slot : slots_) slot.instance.tick(signals);
}

void PresetTransition::restartClocks() {
    for (TransitionSlot& slot : slots_) slot.instance.restartClock();
}

float PresetTransition::getBlendedValue(ParameterId id) const {
    float sum = 0;
    for (const TransitionSlot& slot : slots_) sum += slot.getWeight() * slot.instance.getValues()[id];
    return sum;
}

}  // namespace orbitone
