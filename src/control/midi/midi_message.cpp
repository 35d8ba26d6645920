#include "control/midi/midi_message.hpp"

#include <algorithm>
#include <array>

#include "core/format.hpp"

namespace orbitone {
namespace {

using MessageType = MidiMessage::Type;

struct MessageFormat {
    int status;
    std::size_t byteCount;
    MessageType type;
};

constexpr int kNoteOff = 0x80;
constexpr int kFirstSystemStatus = 0xF0;
constexpr MessageFormat kMessageFormats[] = {
    {kNoteOff, 3, MessageType::Note},      {0x90, 3, MessageType::Note},
    {0xB0, 3, MessageType::ControlChange}, {0xC0, 2, MessageType::ProgramChange},
    {0xE0, 3, MessageType::PitchBend},     {0xF2, 3, MessageType::SongPosition},
    {0xF8, 1, MessageType::Clock},         {0xFA, 1, MessageType::Start},
    {0xFB, 1, MessageType::Continue},      {0xFC, 1, MessageType::Stop}};

}  // namespace

std::optional<MidiMessage> decodeMidi(std::span<const std::uint8_t> bytes) {
    if (bytes.empty()) return std::nullopt;
    const bool hasChannel = bytes[0] < kFirstSystemStatus;
    const int status = hasChannel ? bytes[0] & 0xF0 : bytes[0];
    const MessageFormat* format = std::ranges::find(kMessageFormats, status, &MessageFormat::status);
    if (format == std::end(kMessageFormats) || bytes.size() != format->byteCount) return std::nullopt;
    if (std::ranges::any_of(bytes.subspan(1), [](std::uint8_t byte) { return byte > 127; }))
        return std::nullopt;

    MidiMessage message{.type = format->type, .channel = hasChannel ? (bytes[0] & 0x0F) + 1 : 0};
    if (format->type == MessageType::PitchBend || format->type == MessageType::SongPosition) {
        message.value = bytes[1] + 128 * bytes[2];
    } else if (hasChannel) {
        message.number = bytes[1];
        message.value = bytes.size() == 3 && status != kNoteOff ? bytes[2] : 0;
    }
    return message;
}

std::optional<MidiClockEvent> toClockEvent(const MidiMessage& message) {
    using EventType = MidiClockEvent::Type;
    static constexpr std::array<std::pair<MidiMessage::Type, EventType>, 5> kEventTypes{
        {{MidiMessage::Type::Clock, EventType::Pulse},
         {MidiMessage::Type::Start, EventType::Start},
         {MidiMessage::Type::Continue, EventType::Continue},
         {MidiMessage::Type::Stop, EventType::Stop},
         {MidiMessage::Type::SongPosition, EventType::SongPosition}}};
    for (const auto& [messageType, eventType] : kEventTypes) {
        if (message.type == messageType)
            return MidiClockEvent{eventType, message.timestamp, message.value, message.portId};
    }
    return std::nullopt;
}

std::string formatMidiSource(MessageType type, int channel, int number) {
    std::string name = type == MessageType::ControlChange ? "CC"
                       : type == MessageType::Note        ? "Note"
                                                          : "Program";
    name = type == MessageType::PitchBend ? "Pitch bend"
           : number < 0                   ? "Any note"
                                          : formatText("{} {}", name, number);
    return channel == 0 ? name : formatText("{} (channel {})", name, channel);
}

}  // namespace orbitone
