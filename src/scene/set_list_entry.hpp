#pragma once

#include <deque>

#include "scene/edited_preset.hpp"

namespace orbitone {

/// One entry of a set list: the owner of its preset, base values and undo history. Every edit goes through
/// this class and is recorded as it is made. Not thread-safe; copies are independent.
class SetListEntry {
public:
    /// The limit of undoable edits, and separately of undoable mutations.
    static constexpr std::size_t kMaxUndoCount = 100;

    explicit SetListEntry(const PresetPtr& preset) : state_(EditedPreset::fromPreset(preset)) {}

    [[nodiscard]] const EditedPreset& getState() const { return state_; }
    [[nodiscard]] const PresetPtr& getPreset() const { return state_.preset; }
    [[nodiscard]] const ParameterValues& getBaseValues() const { return state_.base; }

    /// Consecutive calls form one undo step, until closeUndoStep() or any other edit.
    void setValue(ParameterId id, float value);
    void closeUndoStep();
    /// Also replaces the base values. Earlier mutations become ordinary undo steps.
    void replacePreset(const PresetPtr& preset);
    /// Randomises the values around those before the oldest undoable mutation, so that they do not drift.
    void mutate(std::uint32_t seed);

    // Each returns false if there is no such step.
    bool undo();
    bool redo();
    /// Undoes the latest mutation and every step after it.
    bool undoMutation();

    [[nodiscard]] bool canUndo() const { return !undoSteps_.empty() || hasOpenStep(); }
    [[nodiscard]] bool canRedo() const { return !redoSteps_.empty() && !hasOpenStep(); }

    /// Serialises what later events depend on: the base values and the mutation steps. The other steps may
    /// hold presets that no longer play, and are discarded.
    template <typename Archive>
    void serialize(Archive& archive) {
        archive.visitValues(state_.base, state_.preset->values);
        std::erase_if(undoSteps_, [](const UndoStep& step) { return !step.isMutation; });
        undoSteps_.resize(archive.visitCount(undoSteps_.size(), 0, kMaxUndoCount), {state_, true});
        for (UndoStep& step : undoSteps_) archive.visitValues(step.state.base, state_.preset->values);
    }

private:
    struct UndoStep {
        EditedPreset state;  // the state that the step restores
        bool isMutation = false;
    };

    [[nodiscard]] bool hasOpenStep() const { return openStepState_ && *openStepState_ != state_; }
    void pushStep(UndoStep step);
    bool transferStep(std::deque<UndoStep>& from, std::deque<UndoStep>& to);

    EditedPreset state_;
    std::optional<EditedPreset> openStepState_;  // before the current run of setValue() calls
    std::deque<UndoStep> undoSteps_;
    std::deque<UndoStep> redoSteps_;
};

}  // namespace orbitone
