#pragma once

#include <memory>
#include <vector>

#include "control/midi/midi_message.hpp"
#include "core/detached_task.hpp"

namespace orbitone {

inline constexpr std::string_view kNoMidi = "none";

/// Lists the MIDI input ports. May block on a server, so do not call it on the render thread.
std::vector<std::string> scanMidiPorts();

/// Receives from MIDI ports, with hot-plugging. RtMidi runs on a detached thread, because an unresponsive
/// server can block it. Thread-safe; no method blocks.
class MidiPorts {
public:
    struct Status {
        std::string portFilter;
        std::vector<std::string> availablePorts;
        std::vector<std::string> openPorts;
        std::vector<std::string> missingPorts;  // previously open or requested by name, now absent
    };

    /// `portFilter` is a substring of a port name, `none`, or empty for all ports.
    explicit MidiPorts(const std::string& portFilter);

    void setPortFilter(const std::string& portFilter);
    /// Returns the messages received since the last call, at most 4096.
    std::vector<MidiMessage> drainMessages();
    [[nodiscard]] Status getStatus() const;
    /// The current time on the clock of the message timestamps.
    [[nodiscard]] Seconds getTime() const;

private:
    struct SharedState;
    class Worker;
    std::shared_ptr<SharedState> shared_;
    DetachedThread thread_;
};

}  // namespace orbitone
