#pragma once

#include <algorithm>
#include <cmath>

#include "core/tick.hpp"

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// Onset detection runs every hop. Levels and the beat update every step, which lasts one tick.
inline constexpr int kHopsPerStep = 4;
inline constexpr int kHopsPerSecond = kHopsPerStep * kTicksPerSecond;
inline constexpr float kHopSeconds = 1.0F / kHopsPerSecond;
inline constexpr float kStepSeconds = 1.0F / kTicksPerSecond;

/// The level of digital silence, which keeps logarithms finite.
inline constexpr float kSilenceDb = -120;

inline float powerToDb(float power) { return 10 * std::log10(power + 1e-12F); }
inline float dbToAmplitude(float db) { return std::exp(db * 0.11512925F); }

/// Maps `value` linearly from [`from`, `to`] to [0, 1], clamped.
inline float linearStep(float value, float from, float to) {
    return std::clamp((value - from) / (to - from), 0.0F, 1.0F);
}

/// Moves `value` toward `target` as a one-pole filter with a time constant of `stepCount` calls. It snaps to
/// `target`, so silence gives exact zeros instead of denormals.
inline void smoothOnePole(float& value, float target, float stepCount) {
    value += (target - value) / std::max(stepCount, 1.0F);
    if (std::abs(target - value) < 1e-15F) {
        value = target;
    }
}

inline double getBeatsPerTick(double bpm) { return bpm / 60 * kTickSeconds; }

inline double getFractionalPart(double value) { return value - std::floor(value); }

/// Wraps a phase difference to [-0.5, 0.5].
inline double wrapPhaseDifference(double cycles) { return cycles - std::round(cycles); }

}  // namespace orbitone
