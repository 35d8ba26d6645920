#pragma once

#include <glm/vec3.hpp>

#include "core/size.hpp"
#include "scene/scene_state.hpp"

// The engine's state between two ticks, from which a take that starts mid-show replays. All are value types
// with no synchronisation.
// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// The simulation's CPU-side state.
struct SimulationState {
    int particleCount = 1;
    std::uint32_t stepCount = 0;
    glm::vec3 eye{};
    glm::vec3 forward{};
    std::array<glm::vec2, kWaveformPointCount> audioTexels{};  // the last step's spectrum and waveform
};

/// The engine's CPU-side state, excluding the scene.
struct EngineState {
    std::int64_t tickCount = 0;
    Size size{1, 1};
    Seconds lastRenderTime{};
    std::array<float, 6> previousCamera{};  // yaw, pitch, roll, distance, height, focal length
    int skippedTrailTickCount = 0;
    bool isTrailUpdatePending = false;
    bool hasTrails = false;
};

/// A `tickCount` of 0 is the initial state, which has no strips.
struct EngineSnapshot {
    SceneState scene;
    EngineState engine;
    SimulationState simulation;
};

/// The textures of a snapshot. The first three are the simulation's, in its order.
enum class SnapshotPlane : std::uint8_t { Positions, Velocities, Accelerations, Trails };

/// RGBA32F, or RGBA16F for the trails.
constexpr std::size_t getTexelBytes(SnapshotPlane plane) { return plane == SnapshotPlane::Trails ? 8 : 16; }

/// Consecutive complete rows of one plane.
struct SnapshotStrip {
    SnapshotPlane plane = SnapshotPlane::Positions;
    int firstRow = 0;
    Size size;
    bool isLast = false;  // of the whole snapshot
    std::string texels;
};

}  // namespace orbitone
