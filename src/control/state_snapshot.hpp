#pragma once

#include "audio/io/audio_input.hpp"
#include "control/meters.hpp"
#include "control/midi/midi_ports.hpp"
#include "control/osc/osc_status.hpp"
#include "core/size.hpp"
#include "core/time.hpp"
#include "editor/editor_status.hpp"
#include "editor/midi_mapping.hpp"

namespace orbitone {

class SceneState;

/// One particle layer. Edits address the selected entry: the cued one if there is one, else the playing one.
struct LayerStatus {
    std::size_t playingIndex = 0;
    std::size_t selectedIndex = 0;
    PresetPtr playingPreset;
    PresetPtr selectedPreset;
    ParameterValues baseValues;       // of the selected entry
    ParameterValues modulatedValues;  // equal to `baseValues` while the selected entry is only cued
    Seconds playingTime{};            // since `playingPreset` started
    bool isTransitioning = false;
    bool isRepelling = false;
    bool isAutopilotOn = false;
};

struct SceneStatus {
    bool isPaused = false;
    bool isBlackout = false;
    float masterLevel = 1;
    LayerStatus layer;
};

struct AudioStatus {
    AudioInput input;
    bool isInputLost = false;
    std::vector<AudioDevice> devices;
    std::string inputStatus;  // one line of text
};

struct OutputStatus {
    Size size;
    std::optional<Size> fixedSize;
    int particleCount = 0;
    bool isAdaptiveQualityEnabled = true;
    std::vector<std::string> monitors;
    std::string projector;  // empty for windowed output
    bool isRecording = false;
    bool isRecordingTake = false;
    std::string recordingStatus;
};

struct MidiStatus {
    MidiPorts::Status ports;
    std::vector<MidiMapping> mappings;
    std::string learnEndpoint;  // empty unless MIDI learn is waiting for a message
    std::optional<MidiMessage> lastMessage;
    /// By endpoint name: the normalized position of a controller that has not yet picked up the value.
    std::map<std::string, float> pendingPickups;
    bool isClockEnabled = true;
    bool isClockActive = false;

    [[nodiscard]] std::optional<float> findPendingPickup(const std::string& endpointName) const;
};

/// Everything that the panel, MIDI and other controllers may read. The live session builds one per frame. It
/// holds no GL object and no reference to live state (presets are immutable), so any thread may read a copy.
struct StateSnapshot {
    Seconds time{};  // on the session clock
    Signals signals;
    Meters meters;
    SceneStatus scene;
    EditorStatus editor;
    AudioStatus audio;
    OutputStatus output;
    MidiStatus midi;
    std::optional<OscStatus> osc;  // empty unless listening
    /// Whether commands are waiting for a preset to load or save, so that `scene.layer` lacks their effect.
    bool hasDeferredCommands = false;
    std::vector<std::string> alerts;    // one line per active warning
    std::vector<std::string> logLines;  // oldest first
};

SceneStatus getSceneStatus(const SceneState& scene);

}  // namespace orbitone
