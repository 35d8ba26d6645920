#include "scene/modulator.hpp"

#include <cmath>
#include <numbers>
#include <utility>

#include "core/hash.hpp"
#include "core/tick.hpp"

namespace orbitone {
namespace {

constexpr double kBeatsPerBar = 4;

double smoothStep(double fraction) { return fraction * fraction * (3 - 2 * fraction); }

double getStepNoise(std::uint32_t seed, double position) {
    return 2.0 * toUnitFloat(hash(seed, static_cast<std::uint32_t>(std::llround(std::floor(position))))) - 1;
}

double applyCurve(ResponseCurve curve, double input) {
    const double magnitude = std::abs(input);
    if (curve == ResponseCurve::Square) return input * magnitude;
    if (curve == ResponseCurve::Cube) return input * magnitude * magnitude;
    if (curve == ResponseCurve::Root) return std::copysign(std::sqrt(magnitude), input);
    return curve == ResponseCurve::Smooth ? std::copysign(smoothStep(magnitude), input) : input;
}

double smoothTowards(double current, double target, double timeConstant) {
    const double next =
        timeConstant > 0 ? target + (current - target) * std::exp(-kTickSeconds / timeConstant) : target;
    // Snap to the target, so that a route returns its parameter to exactly 0 and disables the effect.
    return std::abs(next - target) < 1e-6 ? target : next;
}

bool isSameSource(const ModulationSource& left, const ModulationSource& right) {
    return left.type == right.type && left.signal == right.signal && left.index == right.index;
}

}  // namespace

double getSmoothNoise(std::uint32_t seed, double position) {
    return std::lerp(getStepNoise(seed, position), getStepNoise(seed, position + 1),
                     smoothStep(position - std::floor(position)));
}

ParameterValues Modulator::tick(const std::vector<ModulationRoute>& routes, const ParameterValues& base,
                                const ParameterValues& previousValues, const Signals& signals) {
    advanceCounters(previousValues, signals);
    ParameterMap<double> offsets;
    for (const ModulationRoute& route : routes) {
        offsets[route.target] +=
            evaluateRoute(route, previousValues, readSource(route.source, previousValues, signals));
    }
    ParameterValues values = base;
    for (const ModulationRoute& route : routes) {
        const ParameterDescriptor& descriptor = getParameter(route.target).descriptor;
        const double baseValue = base[route.target];
        const double offset = offsets[route.target];
        values[route.target] =
            clampToRange(descriptor, descriptor.scale == ValueScale::Exponential
                                         ? baseValue * std::exp2(std::clamp(offset, -64.0, 64.0))
                                         : baseValue + offset);
    }
    return values;
}

void Modulator::remapRoutes(const std::vector<ModulationRoute>& oldRoutes,
                            const std::vector<ModulationRoute>& newRoutes) {
    const std::array<Envelope, kRouteCount> oldEnvelopes = std::exchange(envelopes_, {});
    for (const ModulationRoute& route : newRoutes) {
        // A route corresponds if it was renumbered or was given another source of the same kind.
        const auto getScore = [&](const ModulationRoute& old) {
            if (old.target != route.target || old.source.isClock() != route.source.isClock()) return 0;
            return (isSameSource(old.source, route.source) ? 2 : 0) + (old.slot == route.slot ? 1 : 0);
        };
        const auto best = std::ranges::max_element(oldRoutes, {}, getScore);
        if (best == oldRoutes.end() || getScore(*best) == 0) continue;
        Envelope& envelope = envelopes_[static_cast<std::size_t>(route.slot)];
        envelope = oldEnvelopes[static_cast<std::size_t>(best->slot)];
        // Two clocks have unrelated readings.
        if (!isSameSource(best->source, route.source)) envelope.isStarted = false;
    }
}

void Modulator::advanceCounters(const ParameterValues& values, const Signals& signals) {
    for (std::size_t index = 0; index < kSignalCount; ++index) {
        if (isImpulse(static_cast<Signal>(index)) && signals.values[index] > 0) ++onsetCounts_[index];
    }
    for (int lfoIndex = 0; lfoIndex < kLfoCount; ++lfoIndex) {
        lfoCycles_[static_cast<std::size_t>(lfoIndex)] += values.at("lfo.rate", lfoIndex) * kTickSeconds;
    }
    const double barPhase = signals[Signal::BarPhase];
    beatPosition_ =
        kBeatsPerBar * (std::floor(signals[Signal::BeatTime] / kBeatsPerBar - barPhase + 0.125) + barPhase);
}

double Modulator::readSource(const ModulationSource& source, const ParameterValues& values,
                             const Signals& signals) const {
    switch (source.type) {
        case ModulationSource::Type::Lfo:
            return readLfo(source.index, values);
        case ModulationSource::Type::Macro:
            return 2.0 * values.at("macro.value", source.index) - 1;
        case ModulationSource::Type::Random: {
            const std::uint32_t onsetCount = onsetCounts_[static_cast<std::size_t>(source.signal)];
            return onsetCount == 0
                       ? 0
                       : getStepNoise(hash(seed_, static_cast<std::uint32_t>(source.signal), source.index),
                                      onsetCount);
        }
        case ModulationSource::Type::Signal:
            break;
    }
    return signals[source.signal];
}

double Modulator::readLfo(int lfoIndex, const ParameterValues& values) const {
    const double periodBeats = values.at("lfo.beats", lfoIndex);
    const double cycles = (periodBeats > 0 ? beatPosition_ / std::max(periodBeats, 1e-3)
                                           : lfoCycles_[static_cast<std::size_t>(lfoIndex)]) +
                          values.at("lfo.phase", lfoIndex) / 360;
    const double phase = cycles - std::floor(cycles);
    const auto waveform = values.getChoice<LfoWave>(lfoIndex);
    const std::uint32_t seed = hash(seed_, static_cast<std::uint32_t>(lfoIndex));
    if (waveform == LfoWave::Triangle) return 1 - 4 * std::abs(std::remainder(phase - 0.25, 1.0));
    if (waveform == LfoWave::Saw) return 2 * phase - 1;
    if (waveform == LfoWave::Square) return phase < 0.5 ? 1 : -1;
    if (waveform == LfoWave::Noise) return getSmoothNoise(seed, cycles);
    if (waveform == LfoWave::Steps) return getStepNoise(seed, cycles);
    return std::sin(2 * std::numbers::pi * phase);
}

double Modulator::evaluateRoute(const ModulationRoute& route, const ParameterValues& values, double input) {
    Envelope& envelope = envelopes_[static_cast<std::size_t>(route.slot)];
    const bool wasStarted = std::exchange(envelope.isStarted, true);
    const double amount = values.at("route.amount", route.slot);
    if (route.source.isClock()) {
        // Integrate the clock, so that `amount` sets the speed and the output stays continuous.
        const ParameterDescriptor& descriptor = getParameter(route.target).descriptor;
        const double delta = input - std::exchange(envelope.peak, input);
        if (wasStarted)
            envelope.output =
                std::remainder(envelope.output + amount * delta, descriptor.maximum - descriptor.minimum);
        return envelope.output;
    }
    const double low = values.at("route.low", route.slot);
    const double span = values.at("route.high", route.slot) - low;
    const double normalized =
        std::clamp(span == 0 ? 0 : (input - low) / span, route.source.isBipolar() ? -1.0 : 0.0, 1.0);
    const double targetLevel = applyCurve(values.getChoice<ResponseCurve>(route.slot), normalized);
    // Hold the peak before the attack stage, so that a one-tick impulse passes through a slow attack.
    envelope.peak = targetLevel > envelope.peak
                        ? targetLevel
                        : smoothTowards(envelope.peak, targetLevel, values.at("route.release", route.slot));
    envelope.output = envelope.peak < envelope.output ? envelope.peak
                                                      : smoothTowards(envelope.output, envelope.peak,
                                                                      values.at("route.attack", route.slot));
    return amount * envelope.output;
}

}  // namespace orbitone
