#include "scene/layer_state.hpp"

namespace orbitone {
namespace {

constexpr float kAttractorDecayPerTick = 0.96F;
constexpr float kMinAttractorStrength = 0.02F;
constexpr int kMinBarsBeforeDrop = 2;

}  // namespace

LayerState::LayerState(const std::vector<PresetPtr>& setList, std::uint32_t seed,
                       std::optional<int> firstPresetParticleCount)
    : entries_(setList.begin(), setList.end()),
      seed_(seed),
      firstPresetParticleCount_(firstPresetParticleCount),
      transition_(PresetInstance(setList.at(0), seed, firstPresetParticleCount)) {
    controls_.isAutopilotOn = getInstance().getValues().isOn("autopilot.enabled");
}

ParameterValues LayerState::getBaseValues(std::size_t index) const {
    ParameterValues base = entries_[index].getBaseValues();
    for (const auto& [id, value] : globalValues_) base[id] = value;
    return base;
}

void LayerState::beginTick() {
    wasReset_ = false;
    raisedTriggers_.clear();
}

void LayerState::endTick(const Signals& signals, TickConditions conditions) {
    updateUndoTimeout();
    if (conditions.isPaused) return;
    decayAttractors();
    if (cuedIndex_) {
        if (isCueDue(conditions)) startPreset(*cuedIndex_);
    } else if (controls_.isAutopilotOn) {
        updateAutopilot(conditions.isBarStart, signals[Signal::Drop] > 0);
    }
    transition_.tick(signals);
    // The instance sees only the last value of a tick, so it misses a note on that a note off follows.
    for (const auto& [id, strength] : raisedTriggers_)
        transition_.getNewestInstance().fireTrigger(id, strength);
}

void LayerState::updateUndoTimeout() {
    if (undoTimeoutTicks_ > 0) --undoTimeoutTicks_;
    if (undoTimeoutTicks_ > 0 || isUndoStepHeld_) return;
    for (SetListEntry& entry : entries_) entry.closeUndoStep();
}

void LayerState::decayAttractors() {
    for (AddAttractor& attractor : controls_.attractors) attractor.strength *= kAttractorDecayPerTick;
    std::erase_if(controls_.attractors, [](const AddAttractor& attractor) {
        return std::abs(attractor.strength) < kMinAttractorStrength;
    });
}

bool LayerState::isCueDue(TickConditions conditions) const {
    const auto quantization =
        entries_[getSelectedIndex()].getBaseValues().getChoice<TransitionQuantization>();
    if (quantization == TransitionQuantization::None) return true;
    return quantization == TransitionQuantization::Beat ? conditions.isBeatStart : conditions.isBarStart;
}

void LayerState::updateAutopilot(bool isBarStart, bool isDropDetected) {
    const ParameterValues& values = getInstance().getValues();
    if (isBarStart) ++playedBarCount_;
    const bool isDue = isBarStart && static_cast<float>(playedBarCount_) >= values["autopilot.bars"];
    const bool isDrop =
        isDropDetected && values.isOn("autopilot.drops") && playedBarCount_ >= kMinBarsBeforeDrop;
    if ((isDue || isDrop) && entries_.size() > 1) startPreset((presetIndex_ + 1) % entries_.size());
}

void LayerState::startPreset(std::size_t index) {
    presetIndex_ = index;
    cuedIndex_.reset();
    playedBarCount_ = 0;
    const PresetPtr& preset = entries_[index].getPreset();
    const ParameterValues base = getBaseValues(index);
    PresetInstance next(preset, seed_, index == 0 ? firstPresetParticleCount_ : std::nullopt);
    next.setPreset(preset, base);
    transition_.start(std::move(next), base["morph.time"],
                      base.getChoice<TransitionUnit>() == TransitionUnit::Beats);
}

}  // namespace orbitone
