#pragma once

#include <array>
#include <span>

#include "audio/analysis/signals.hpp"

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// Resamples a quarter of `samples`, from the steepest rising zero crossing in their second half. Like an
/// oscilloscope trigger, this keeps a periodic signal stationary.
std::array<float, kWaveformPointCount> extractWaveform(std::span<const float> samples, float gain);

}  // namespace orbitone
