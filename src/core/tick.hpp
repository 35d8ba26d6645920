#pragma once

#include "core/time.hpp"

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// A tick is the fixed timestep of the analysis and the simulation.
inline constexpr int kTicksPerSecond = 60;
inline constexpr double kTickSeconds = 1.0 / kTicksPerSecond;
inline constexpr Seconds kTickDuration{kTickSeconds};

}  // namespace orbitone
