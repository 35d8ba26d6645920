#pragma once

#include <array>
#include <string>
#include <vector>

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// Only the first three can be mapped.
enum class MidiMessageType {
    ControlChange,
    Note,
    PitchBend,
    ProgramChange,
    Clock,
    Start,
    Continue,
    Stop,
    SongPosition
};

/// How a controller value changes a fader. Encoder modes are named by their values for +1 and -1.
enum class ControllerMode { Pickup, Jump, Encoder1And127, Encoder65And63, Encoder1And65 };
inline constexpr std::array<std::string_view, 5> kControllerModeNames{"pickup", "jump", "encoder 1/127",
                                                                      "encoder 65/63", "encoder 1/65"};

/// Binds a MIDI source to an endpoint name. A plain value.
struct MidiMapping {
    static constexpr int kAnyNote = -1;
    static constexpr std::size_t kMaxCount = 1024;

    MidiMessageType type = MidiMessageType::ControlChange;
    int channel = 0;  // 0 matches any channel
    int number = 0;
    std::string endpointName;
    ControllerMode mode = ControllerMode::Pickup;

    [[nodiscard]] bool hasSameSource(const MidiMapping& other) const {
        return type == other.type && channel == other.channel && number == other.number;
    }
    bool operator==(const MidiMapping&) const = default;
};

/// Maps the general-purpose controllers (CC 16 to 19) to the macros, so that many devices need no setup.
inline std::vector<MidiMapping> makeDefaultMappings() {
    return {{.number = 16, .endpointName = "macro1.value"},
            {.number = 17, .endpointName = "macro2.value"},
            {.number = 18, .endpointName = "macro3.value"},
            {.number = 19, .endpointName = "macro4.value"}};
}

}  // namespace orbitone
