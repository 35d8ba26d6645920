#pragma once

#include <cstdint>

#include "params/particle_count.hpp"
#include "render/instances/instance_budget.hpp"
#include "render/points/point_rasterizer.hpp"

// The options of Engine and ParticleLayer. All are value types.
// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

struct EngineSettings {
    int particleCount = kDefaultParticleCount;  // per layer
    Size size{1920, 1080};
    std::uint32_t seed = 1;
    RendererChoice renderer = RendererChoice::Auto;
    bool isTransparent = false;  // alpha is coverage, and colors are premultiplied
    bool is16Bit = false;        // frames are RGBA16
    /// Also compiles the uber-shaders, so that a ReplacePreset event compiles nothing.
    bool acceptsEdits = false;
    /// Increases `particleCount` when a preset that requests more starts. Otherwise `particleCount` overrides
    /// the count of a preset that is alone in the set list.
    bool growsParticles = false;
};

/// Fractions of the particles to process under load. Exposure compensates for them.
struct QualityScale {
    float drawnFraction = 1;      // affects only the frames that are rendered with it
    float simulatedFraction = 1;  // affects all later particle state, so a take no longer replays exactly
    std::optional<InstanceBudget> instanceBudget;
};

/// Whether a tick is accumulated into the trails. Skipping loses only their fine detail, so it suits catch-up
/// ticks in a live show, and ticks more than Engine::getPrerollDuration() before a requested frame.
enum class TrailMode { Draw, Skip };

}  // namespace orbitone
