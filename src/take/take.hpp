#pragma once

#include <set>

#include "audio/io/audio_source.hpp"
#include "core/frame_rate.hpp"
#include "core/size.hpp"
#include "scene/snapshot.hpp"

// The contents of a take, as value types with no synchronisation. docs/take-format.md specifies the file.
// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

inline constexpr std::uint32_t kTakeVersion = 2;
inline constexpr std::size_t kMaxAudioChunkFrames = 32768;

/// The state before the take's first tick.
struct TakeHeader {
    std::uint32_t seed = 1;
    int particleCount = 1;
    Size size{1, 1};
    std::string renderer;
    std::vector<PresetPtr> setList;
    bool growsParticles = false;  // as in EngineSettings
    bool overridesFirstPresetParticleCount =
        false;  // `particleCount` overrides the count of set list entry 0
    std::set<std::uint32_t> shaderVariants;
    std::shared_ptr<const EngineSnapshot> snapshot;  // null for a take from the start of a show
};

struct TakeTick {
    TickInput input;
    bool skippedTrails = false;
    bool followsSnapshot = false;  // see Engine::markSnapshot
};

/// The state that a replay restores after a corrupt chunk, whose events are lost.
struct TakeCheckpoint {
    std::size_t presetIndex = 0;
    bool isPaused = false;
    bool isRepelling = false;
    bool isAutopilotOn = false;
    bool isBlackout = false;
    float masterLevel = 1;
};

inline TakeCheckpoint makeTakeCheckpoint(const SceneState& scene) {
    const GlobalControls& global = scene.getGlobalControls();
    const LayerState& layer = scene.getLayer();
    return {.presetIndex = layer.getPresetIndex(),
            .isPaused = global.isPaused,
            .isRepelling = layer.getControls().isRepelling,
            .isAutopilotOn = layer.getControls().isAutopilotOn,
            .isBlackout = global.isBlackout,
            .masterLevel = global.masterLevel};
}

/// One live frame and the ticks that preceded it.
struct TakeStep {
    static constexpr std::size_t kMaxTickCount = 2048;

    Seconds wallTime{};        // wall-clock time since the start of the show
    Seconds simulationTime{};  // the simulation time that the frame displayed
    Size size{1, 1};
    float simulatedFraction = 1;  // the fraction of the particles that was simulated
    std::vector<TakeTick> ticks;
    TakeCheckpoint checkpoint;  // after the ticks; for writing only
};

/// The start of the replayed range. In version 1, earlier steps are pre-roll.
struct TakeStart {
    Seconds wallTime{};
    Size size{1, 1};
    FrameRate frameRate;
    AudioFormat audioFormat;
    bool hasRecording = false;  // a video recording started at the same time
};

}  // namespace orbitone
