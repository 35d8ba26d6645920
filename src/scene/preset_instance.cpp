#include "scene/preset_instance.hpp"

#include <cmath>
#include <numbers>
#include <utility>

#include "core/tick.hpp"

namespace orbitone {
namespace {

constexpr double kPhaseWrapCycles = 1000;
constexpr float kMinTriggerIntervalSeconds = 0.06F;

}  // namespace

PresetInstance::PresetInstance(PresetPtr preset, std::uint32_t seed, std::optional<int> countOverride)
    : preset_(std::move(preset)),
      seed_(seed),
      countOverride_(countOverride),
      baseValues_(preset_->values),
      values_(baseValues_),
      modulator_(seed) {
    for (const Parameter& entry : getParameters()) {
        if (entry.descriptor.isTrigger) triggerHistories_[entry.id] = {};
    }
}

void PresetInstance::tick(const Signals& signals) {
    const ParameterValues previous =
        std::exchange(values_, modulator_.tick(preset_->routes, baseValues_, values_, signals));
    elapsed_ += kTickDuration;
    emission_.tick(values_, getStepSeconds());
    for (const Parameter& entry : getParameters()) {
        if (!entry.descriptor.isRate) continue;
        double& cycles = phaseCycles_[entry.id.index];
        cycles = std::fmod(cycles + values_[entry.id] * kTickSeconds, kPhaseWrapCycles);
    }
    for (auto& [id, history] : triggerHistories_) {
        for (TriggerHistory::TriggerEvent& event : history.events)
            event.ageSeconds += static_cast<float>(kTickSeconds);
        if (values_[id] - previous[id] >= TriggerHistory::kMinRise) fireTrigger(id, values_[id]);
    }
}

void PresetInstance::fireTrigger(ParameterId trigger, float strength) {
    auto& [count, events] = triggerHistories_.at(trigger);
    if (count > 0 && events[0].ageSeconds <= kMinTriggerIntervalSeconds) return;
    std::shift_right(events.begin(), events.end(), 1);
    events[0] = {.strength = strength};
    ++count;
}

float PresetInstance::getStepSeconds() const {
    const double headStart = 2 * values_["motion.head_start"] * std::max(1 - elapsed_.count(), 0.0);
    return static_cast<float>(kTickSeconds * (values_["motion.speed"] + headStart));
}

void PresetInstance::setPreset(PresetPtr preset, const ParameterValues& baseValues) {
    if (preset != preset_) modulator_ = Modulator(seed_);
    preset_ = std::move(preset);
    baseValues_ = baseValues;
    values_ = baseValues;
}

void PresetInstance::applyEdit(PresetPtr preset, const ParameterValues& baseValues) {
    modulator_.remapRoutes(preset_->routes, preset->routes);
    // Resetting a modulated value to its base would be a false rising edge in the next tick.
    const ParameterValues previous = std::exchange(values_, baseValues);
    for (const ModulationRoute& route : preset->routes) {
        if (preset_->isRouted(route.target)) values_[route.target] = previous[route.target];
    }
    preset_ = std::move(preset);
    baseValues_ = baseValues;
}

void PresetInstance::offsetValue(ParameterId id, float offset) {
    values_[id] = clampToRange(getParameter(id).descriptor, values_[id] + offset);
}

float cyclesToRadians(double cycles) {
    return static_cast<float>(2 * std::numbers::pi * std::remainder(cycles, 1.0));
}

}  // namespace orbitone
