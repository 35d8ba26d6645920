#pragma once

#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "audio/io/audio_input.hpp"
#include "editor/autosave_store.hpp"
#include "editor/midi_mapping.hpp"
#include "scene/events.hpp"
#include "tempo/tempo_command.hpp"

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// Commands without arguments that are not scene events. In presentation mode, an audience is assumed to see
/// the output (see WindowLayout::isPresentationMode()).
enum class AppCommand {
    ToggleFullscreen,
    LeaveFullscreen,
    ForceToggleFullscreen,  // ToggleFullscreen that works even in presentation mode
    TogglePanel,
    ForceTogglePanel,  // TogglePanel that works even in presentation mode
    ToggleAdaptiveQuality,
    Screenshot,
    StartRecording,  // records video
    StopRecording,
    StartTake,  // records the engine's inputs for replay
    StopTake,
    SavePreset,
    RevertPreset,
    UndoEdit,
    RedoEdit,
    PrintHelp,
    Quit
};

/// Plays a preset of the set list or the library. `name` is never interpreted as a path.
struct PlayPreset {
    std::string name;
};

/// Applies `KEY=VALUE` assignments to the current preset, atomically.
struct EditPreset {
    std::vector<std::string> assignments;
};

/// Loads a preset, audio track, image or model, depending on the file type.
struct OpenFile {
    std::filesystem::path path;
};

/// Saves the selected preset in the user's directory. Fails if `name` exists, unless `overwrite` is set.
struct SavePresetAs {
    std::string name;
    bool overwrite = false;
};

/// Renames the user preset that shadows the factory preset `name`, so that both can be played.
struct RestoreFactoryPreset {
    std::string name;
};

struct RestoreAutosave {
    AutosaveEntry autosave;
};

struct DiscardAutosave {
    AutosaveEntry autosave;
};

/// Selects the MIDI ports to open. `portFilter` is a substring of a port name, `none`, or empty for all.
struct SetMidiPortFilter {
    std::string portFilter;
};

struct SetMidiClockEnabled {
    bool isEnabled = true;
};

/// Maps the next received MIDI controller or note to the ControlEndpoint (a parameter or action) named
/// `endpointName`. An empty name cancels learning.
struct LearnMidi {
    std::string endpointName;
};

/// Mappings are identified by value, so a command based on stale UI state cannot affect another mapping.
struct RemoveMidiMapping {
    MidiMapping mapping;
};

struct ReplaceMidiMapping {
    MidiMapping previous;
    MidiMapping replacement;
};

using MidiCommand =
    std::variant<SetMidiPortFilter, SetMidiClockEnabled, LearnMidi, RemoveMidiMapping, ReplaceMidiMapping>;

/// Makes the output fullscreen on `monitor`. An empty name selects windowed output.
struct SelectProjector {
    std::string monitor;
};

/// Fixes the output size. Without `size`, the output follows the window size.
struct SetOutputSize {
    std::optional<Size> size;
};

/// The only way in which the keyboard, panel, mouse, MIDI and OSC change state. A copyable value type.
/// The AudioInput alternative selects that input.
using Command = std::variant<SceneEvent, TempoCommand, AppCommand, PlayPreset, EditPreset, OpenFile,
                             SavePresetAs, RestoreFactoryPreset, RestoreAutosave, DiscardAutosave,
                             SetMidiPortFilter, SetMidiClockEnabled, LearnMidi, RemoveMidiMapping,
                             ReplaceMidiMapping, AudioInput, SelectProjector, SetOutputSize>;

}  // namespace orbitone
