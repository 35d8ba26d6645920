#pragma once

#include "control/midi/midi_map.hpp"
#include "control/midi/midi_ports.hpp"
#include "control/osc/osc_listener.hpp"
#include "editor/settings.hpp"
#include "tempo/midi_clock_source.hpp"

namespace orbitone {

/// MIDI and OSC input, and OSC output. Render thread only; no method blocks.
class RemoteControl {
public:
    struct Options {
        std::optional<std::string> midi;  // overrides the settings for this run
        std::optional<SocketAddress> osc;
        std::optional<SocketAddress> oscOut;
    };

    /// Updates the MIDI fields of `settings`. Throws InputError if an OSC address is unusable.
    RemoteControl(const Options& options, Settings& settings);

    /// Call only before a tick, so that MIDI pickup compares against the values that it last set.
    std::vector<Command> pollCommands(const StateSnapshot& state);
    void execute(const MidiCommand& command);
    /// Fills `state.midi` and `state.osc`, and appends an alert per missing MIDI port.
    void captureState(StateSnapshot& state) const;

    [[nodiscard]] std::shared_ptr<const TempoSource> getMidiClock() const { return midiClock_; }
    /// Call before analysing each tick, which runs `ticksLate` ticks after its deadline.
    void updateMidiClock(int ticksLate);
    void sendSignals(const Signals& signals);

private:
    void apply(const SetMidiPortFilter& command);
    void apply(const SetMidiClockEnabled& command) { settings_.followsMidiClock = command.isEnabled; }
    void apply(const LearnMidi& command) { midiMap_.startLearning(command.endpointName); }
    void apply(const RemoveMidiMapping& command) { midiMap_.removeMapping(command.mapping); }
    void apply(const ReplaceMidiMapping& command) {
        midiMap_.replaceMapping(command.previous, command.replacement);
    }

    Settings& settings_;
    std::optional<OscListener> oscListener_;
    std::optional<UdpSocket> oscSender_;
    MidiPorts midiPorts_;
    MidiMap midiMap_;
    std::shared_ptr<MidiClockSource> midiClock_ = std::make_shared<MidiClockSource>();
    bool isMidiClockActive_ = false;
};

}  // namespace orbitone
