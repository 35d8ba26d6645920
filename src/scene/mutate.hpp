#pragma once

#include <cstdint>

#include "params/parameters.hpp"

namespace orbitone {

/// Returns `current` with about half of the mutable parameters randomised. Each new value is sampled around
/// its value in `original`, so repeated mutations do not drift. Thread-safe.
ParameterValues mutateValues(const ParameterValues& original, const ParameterValues& current,
                             std::uint32_t seed);

}  // namespace orbitone
