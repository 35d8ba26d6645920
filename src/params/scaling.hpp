#pragma once

#include "params/descriptor.hpp"

namespace orbitone {

/// Maps `value` to a slider or knob position from 0 to 1. A wide range is scaled logarithmically, for more
/// resolution near zero. Thread-safe.
float normalizeValue(const ParameterDescriptor& descriptor, float value);

/// The inverse, rounded to three significant digits. Thread-safe.
float denormalizeValue(const ParameterDescriptor& descriptor, float normalizedValue);

}  // namespace orbitone
