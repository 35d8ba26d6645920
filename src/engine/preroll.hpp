#pragma once

#include "core/time.hpp"
#include "scene/scene_state.hpp"

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// An upper bound on the time for which a tick remains visible in the trails of any preset of `scene`.
Seconds computePrerollDuration(const SceneState& scene);

}  // namespace orbitone
