#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "editor/midi_mapping.hpp"
#include "tempo/midi_clock_source.hpp"

namespace orbitone {

/// A decoded MIDI message. A plain value; the functions below are thread-safe.
struct MidiMessage {
    using Type = MidiMessageType;

    Type type = Type::ControlChange;
    int channel = 0;  // 1 to 16; 0 for a system message
    int number = 0;   // of the controller, note or program
    int value = 0;    // 7 bits, or 14 for pitch bend and song position; 0 for note off
    Seconds timestamp{};
    int portId = 0;  // distinguishes the clocks of several senders
};

/// Returns nullopt for a malformed or unsupported message.
std::optional<MidiMessage> decodeMidi(std::span<const std::uint8_t> bytes);

/// Returns nullopt unless `message` is a clock, transport or song position message.
std::optional<MidiClockEvent> toClockEvent(const MidiMessage& message);

/// For example `CC 16 (channel 1)`. `channel` 0 and a negative `number` are wildcards.
std::string formatMidiSource(MidiMessage::Type type, int channel, int number);

}  // namespace orbitone
