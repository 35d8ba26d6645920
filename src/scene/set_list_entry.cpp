#include "scene/set_list_entry.hpp"

#include <utility>

#include "scene/mutate.hpp"

namespace orbitone {

void SetListEntry::setValue(ParameterId id, float value) {
    if (!openStepState_) openStepState_ = state_;
    state_.base[id] = value;
}

void SetListEntry::closeUndoStep() {
    if (hasOpenStep()) pushStep({*std::move(openStepState_)});
    openStepState_.reset();
}

void SetListEntry::replacePreset(const PresetPtr& preset) {
    closeUndoStep();
    for (UndoStep& step : undoSteps_) step.isMutation = false;
    for (UndoStep& step : redoSteps_) step.isMutation = false;
    EditedPreset previous = std::exchange(state_, EditedPreset::fromPreset(preset));
    if (previous != state_) pushStep({std::move(previous)});
}

void SetListEntry::mutate(std::uint32_t seed) {
    closeUndoStep();
    pushStep({state_, true});
    const ParameterValues& original = std::ranges::find(undoSteps_, true, &UndoStep::isMutation)->state.base;
    state_.base = mutateValues(original, state_.base, seed);
}

bool SetListEntry::undo() { return transferStep(undoSteps_, redoSteps_); }

bool SetListEntry::redo() { return transferStep(redoSteps_, undoSteps_); }

bool SetListEntry::undoMutation() {
    if (std::ranges::none_of(undoSteps_, &UndoStep::isMutation)) return false;
    do {
        undo();
    } while (!redoSteps_.back().isMutation);
    return true;
}

void SetListEntry::pushStep(UndoStep step) {
    const bool isMutation = step.isMutation;
    const auto isSameKind = [&](const UndoStep& other) { return other.isMutation == isMutation; };
    undoSteps_.push_back(std::move(step));
    redoSteps_.clear();
    while (std::cmp_greater(std::ranges::count_if(undoSteps_, isSameKind), kMaxUndoCount)) {
        auto oldest = std::ranges::find_if(undoSteps_, isSameKind);
        // The first mutation step holds the unmutated values, so the second is evicted.
        if (isMutation) oldest = std::find_if(std::next(oldest), undoSteps_.end(), isSameKind);
        undoSteps_.erase(oldest);
    }
}

bool SetListEntry::transferStep(std::deque<UndoStep>& from, std::deque<UndoStep>& to) {
    closeUndoStep();
    if (from.empty()) return false;
    std::swap(state_, to.emplace_back(std::move(from.back())).state);
    from.pop_back();
    return true;
}

}  // namespace orbitone
