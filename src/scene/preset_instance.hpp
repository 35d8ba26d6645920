#pragma once

#include <map>

#include "core/time.hpp"
#include "scene/emission.hpp"
#include "scene/modulator.hpp"

namespace orbitone {

/// The most recent rising edges of a trigger parameter.
struct TriggerHistory {
    struct TriggerEvent {
        float ageSeconds = 0;
        float strength = 0;
    };
    static constexpr std::size_t kHistoryLength = 3;
    /// The smallest increase that is a rising edge.
    static constexpr float kMinRise = 0.05F;

    std::uint32_t count = 0;
    std::array<TriggerEvent, kHistoryLength> events{};  // newest first
};

/// A playing preset: its base values, modulated values and phase accumulators. Not thread-safe.
class PresetInstance {
public:
    /// `countOverride` replaces the particle count of a preset that has one.
    PresetInstance(PresetPtr preset, std::uint32_t seed, std::optional<int> countOverride = std::nullopt);

    void tick(const Signals& signals);

    /// Replaces the preset and the base values, and restarts the modulation if `preset` is a different one.
    void setPreset(PresetPtr preset, const ParameterValues& baseValues);
    /// As setPreset(), but the LFOs and the routes that `preset` still has continue without a jump.
    void applyEdit(PresetPtr preset, const ParameterValues& baseValues);
    /// Adds `offset` to the modulated value of `id`, until the next tick.
    void offsetValue(ParameterId id, float offset);
    /// Records a rising edge of `trigger`, unless there was one within the retrigger interval.
    void fireTrigger(ParameterId trigger, float strength);
    void setBaseValue(ParameterId id, float value) { baseValues_[id] = value; }
    void restartClock() {
        elapsed_ = 0s;
        emission_.restart();
    }

    [[nodiscard]] const PresetPtr& getPreset() const { return preset_; }
    [[nodiscard]] const ParameterValues& getBaseValues() const { return baseValues_; }
    [[nodiscard]] const ParameterValues& getValues() const { return values_; }
    [[nodiscard]] std::uint32_t getSeed() const { return seed_; }
    [[nodiscard]] Seconds getElapsed() const { return elapsed_; }

    [[nodiscard]] const EmissionScheduler& getEmission() const { return emission_; }
    [[nodiscard]] bool hasInstances() const { return values_.isOn("body.kind"); }

    /// Empty if the preset specifies no particle count.
    [[nodiscard]] std::optional<int> getParticleCount() const {
        return preset_->particleCount && countOverride_ ? countOverride_ : preset_->particleCount;
    }

    /// The simulation time step of the current tick.
    [[nodiscard]] float getStepSeconds() const;

    /// The integral of parameter `rate`, in cycles. It wraps at 1000, so a multiple with up to three decimals
    /// is continuous.
    [[nodiscard]] double getPhaseCycles(ParameterId rate) const { return phaseCycles_[rate.index]; }
    [[nodiscard]] const TriggerHistory& getTriggerHistory(ParameterId trigger) const {
        return triggerHistories_.at(trigger);
    }

    /// `countOverride` is the override of the scene's first preset.
    template <typename Archive>
    void serialize(Archive& archive, std::optional<int> countOverride) {
        archive.visitPreset(preset_);
        bool isCountOverridden = countOverride_.has_value();
        archive.visit(isCountOverridden, elapsed_);
        countOverride_ = isCountOverridden ? countOverride : std::nullopt;
        archive.visitValues(baseValues_, preset_->values);
        archive.visitValues(values_, baseValues_);
        modulator_.serialize(archive);
        emission_.serialize(archive);
        archive.visitParameters(&ParameterDescriptor::isRate,
                                [&](ParameterId id) { archive.visit(phaseCycles_[id.index]); });
        archive.visitParameters(&ParameterDescriptor::isTrigger, [&](ParameterId id) {
            archive.visit(triggerHistories_[id].count);
            archive.visitArray(triggerHistories_[id].events, [&](TriggerHistory::TriggerEvent& event) {
                archive.visit(event.ageSeconds, event.strength);
            });
        });
    }

private:
    PresetPtr preset_;
    std::uint32_t seed_;
    std::optional<int> countOverride_;
    ParameterValues baseValues_;
    ParameterValues values_;
    Modulator modulator_;
    EmissionScheduler emission_;
    Seconds elapsed_{};
    std::array<double, kBuiltInParameterCount> phaseCycles_{};
    std::map<ParameterId, TriggerHistory> triggerHistories_;
};

/// Converts cycles to radians in [-pi, pi]. The reduction is done in double precision.
float cyclesToRadians(double cycles);

}  // namespace orbitone
