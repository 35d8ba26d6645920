#pragma once

#include <ranges>

#include "scene/events.hpp"
#include "scene/preset_transition.hpp"

namespace orbitone {

/// The performer's controls of one layer, which persist across presets.
struct LayerControls {
    static constexpr std::size_t kMaxAttractorCount = 7;

    bool isRepelling = false;
    bool isAutopilotOn = false;
    std::vector<AddAttractor> attractors;
    MovePointer pointer;
    MoveCamera cameraOffset;  // set only by version 1 takes, so never serialised

    template <typename Archive>
    void serialize(Archive& archive) {
        archive.visit(isRepelling, isAutopilotOn);
        attractors.resize(archive.visitCount(attractors.size(), 0, kMaxAttractorCount));
        for (auto& [position, strength] : attractors) archive.visit(position.x, position.y, strength);
        archive.visit(pointer.position.x, pointer.position.y, pointer.isPressed);
    }
};

enum class HistoryDirection { Undo, Redo };

/// The scene-wide conditions of one tick.
struct TickConditions {
    bool isPaused = false;
    bool isBeatStart = false;
    bool isBarStart = false;
};

/// The playback state of one particle layer: its set list, playing preset instances and controls.
/// layer_state.cpp has the playback, and layer_events.cpp the event handlers. Not thread-safe; copies are
/// independent.
class LayerState {
public:
    /// Ticks without a value edit after which the undo step ends.
    static constexpr int kUndoStepTimeoutTicks = 24;

    /// `setList` must not be empty; entry 0 plays first. `firstPresetParticleCount` overrides the particle
    /// count of entry 0 only.
    LayerState(const std::vector<PresetPtr>& setList, std::uint32_t seed,
               std::optional<int> firstPresetParticleCount);

    // SceneState calls these in order: beginTick(), the two handlers for each event, then endTick().
    void beginTick();
    void applyEvent(const SceneEvent& event);
    /// Overrides parameter `id` in every preset, without editing any.
    void setGlobalValue(ParameterId id, float value);
    void endTick(const Signals& signals, TickConditions conditions);

    [[nodiscard]] std::span<const SetListEntry> getEntries() const { return entries_; }
    /// A view of each entry's preset.
    [[nodiscard]] auto getSetList() const {
        return entries_ | std::views::transform(&SetListEntry::getPreset);
    }
    /// The entry that is playing, or is the target of the newest transition.
    [[nodiscard]] std::size_t getPresetIndex() const { return presetIndex_; }
    /// The entry that edits address: the cued one, or else the playing one.
    [[nodiscard]] std::size_t getSelectedIndex() const { return cuedIndex_.value_or(presetIndex_); }
    /// The base values of the selected entry, with the global values applied.
    [[nodiscard]] ParameterValues getSelectedBaseValues() const { return getBaseValues(getSelectedIndex()); }

    [[nodiscard]] const PresetTransition& getTransition() const { return transition_; }
    [[nodiscard]] const PresetInstance& getInstance() const { return transition_.getNewestInstance(); }
    [[nodiscard]] const Preset& getPreset() const { return *getInstance().getPreset(); }
    [[nodiscard]] const LayerControls& getControls() const { return controls_; }
    [[nodiscard]] std::uint32_t getSeed() const { return seed_; }
    [[nodiscard]] std::optional<int> getFirstPresetParticleCount() const { return firstPresetParticleCount_; }
    /// Whether the last tick requested a particle reset.
    [[nodiscard]] bool wasReset() const { return wasReset_; }

    /// The event that undoes or redoes one step of entry `index`; nothing if it has no such step. It is valid
    /// only as the next event.
    [[nodiscard]] std::optional<RestoreEntry> makeHistoryEvent(std::size_t index,
                                                               HistoryDirection direction) const;

    /// Omits the entries that are not playing.
    template <typename Archive>
    void serialize(Archive& archive) {
        const std::size_t entryCount = entries_.size();
        presetIndex_ = archive.visitCount(presetIndex_, 0, entryCount - 1);
        const std::size_t cuedIndex = archive.visitCount(cuedIndex_.value_or(entryCount), 0, entryCount);
        cuedIndex_ = cuedIndex < entryCount ? std::optional(cuedIndex) : std::nullopt;
        entries_[presetIndex_].serialize(archive);
        transition_.serialize(archive, firstPresetParticleCount_);
        controls_.serialize(archive);
        archive.visitNumber(playedBarCount_, 0, 1 << 30);
        archive.visit(mutationCount_);
        archive.visitParameters(&ParameterDescriptor::isTrigger,
                                [&](ParameterId id) { archive.visit(triggerLevels_[id]); });
    }

private:
    /// The parts of a SceneEvent's handling that depend on its version.
    struct EventContext {
        std::size_t editedIndex;
        bool isVersion1;
    };

    void apply(SceneAction action, EventContext context);
    void apply(const ReplacePreset& event, EventContext context);
    void apply(const SetParameter& event, EventContext context);
    void apply(const AdjustMacro& event, EventContext context);
    void apply(const MoveCamera& event, EventContext context);
    void apply(const SelectPreset& event);
    void apply(const RestoreEntry& event);
    void apply(const HoldUndoStep& event);
    void apply(const SetSwitch& event);
    void apply(const MovePointer& event);
    void apply(const AddAttractor& event);
    void apply(const SetMaster& /*event*/) {}

    void cueRelative(std::size_t offset);
    void editEntryValue(std::size_t index, ParameterId id, float value);
    void editCameraValue(ParameterId id, double value);
    /// If the edited entry is playing, starts a short transition to its new state.
    void startEditTransition(EventContext context);

    [[nodiscard]] ParameterValues getBaseValues(std::size_t index) const;
    void updateUndoTimeout();
    void decayAttractors();
    [[nodiscard]] bool isCueDue(TickConditions conditions) const;
    void updateAutopilot(bool isBarStart, bool isDropDetected);
    void startPreset(std::size_t index);

    std::vector<SetListEntry> entries_;
    std::uint32_t seed_;
    std::optional<int> firstPresetParticleCount_;
    PresetTransition transition_;
    LayerControls controls_;
    std::size_t presetIndex_ = 0;
    std::optional<std::size_t> cuedIndex_;
    std::uint32_t mutationCount_ = 0;
    int playedBarCount_ = 0;
    std::map<ParameterId, float> triggerLevels_;  // the last value that an event set, in any entry

    // These do not affect a replay, which stores the analysed signals and the result of each undo.
    std::map<ParameterId, float> globalValues_;
    int undoTimeoutTicks_ = 0;
    bool isUndoStepHeld_ = false;

    // These last one tick.
    std::map<ParameterId, float> raisedTriggers_;
    bool wasReset_ = false;
};

}  // namespace orbitone
