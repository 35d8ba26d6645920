#include "control/remote_control.hpp"

#include "control/osc/osc_packet.hpp"
#include "core/format.hpp"
#include "core/log.hpp"
#include "core/tick.hpp"

namespace orbitone {

RemoteControl::RemoteControl(const Options& options, Settings& settings)
    : settings_(settings),
      midiPorts_(options.midi.value_or(settings.midiPorts)),
      midiMap_(settings.mappings) {
    if (options.osc) {
        const SocketAddress address = oscListener_.emplace(*options.osc).getStatus().address;
        logMessage("listening for OSC on {}:{}", address.host, address.port);
    }
    if (options.oscOut) oscSender_.emplace(*options.oscOut, UdpSocket::Role::Send);
}

std::vector<Command> RemoteControl::pollCommands(const StateSnapshot& state) {
    const std::vector<MidiMessage> messages = midiPorts_.drainMessages();
    for (const MidiMessage& message : messages) {
        if (const std::optional<MidiClockEvent> event = toClockEvent(message))
            midiClock_->handleEvent(*event);
    }
    const bool isClockActive = settings_.followsMidiClock && midiClock_->isRunning(midiPorts_.getTime());
    if (std::exchange(isMidiClockActive_, isClockActive) != isClockActive)
        logMessage("tempo source: {}", isClockActive ? "MIDI clock" : "audio");

    std::vector<Command> commands = midiMap_.translate(messages, state);
    if (settings_.mappings != midiMap_.getMappings()) settings_.mappings = midiMap_.getMappings();
    if (oscListener_) commands.append_range(oscListener_->drainCommands());
    return commands;
}

void RemoteControl::execute(const MidiCommand& command) {
    std::visit([this](const auto& alternative) { apply(alternative); }, command);
    settings_.mappings = midiMap_.getMappings();
}

void RemoteControl::apply(const SetMidiPortFilter& command) {
    settings_.midiPorts = command.portFilter;
    midiPorts_.setPortFilter(command.portFilter);
}

void RemoteControl::captureState(StateSnapshot& state) const {
    state.midi = {.ports = midiPorts_.getStatus(),
                  .mappings = midiMap_.getMappings(),
                  .learnEndpoint = midiMap_.getLearnEndpoint(),
                  .lastMessage = midiMap_.getLastMessage(),
                  .pendingPickups = midiMap_.getPendingPickups(),
                  .isClockEnabled = settings_.followsMidiClock,
                  .isClockActive = isMidiClockActive_};
    state.osc = oscListener_.transform(&OscListener::getStatus);
    for (const std::string& name : state.midi.ports.missingPorts)
        state.alerts.push_back(formatText("waiting for MIDI '{}'", name));
}

void RemoteControl::updateMidiClock(int ticksLate) {
    midiClock_->setEnabled(settings_.followsMidiClock);
    midiClock_->setTime(midiPorts_.getTime() - ticksLate * kTickDuration);
}

void RemoteControl::sendSignals(const Signals& signals) {
    if (oscSender_) oscSender_->send(encodeSignals(signals));
}

}  // namespace orbitone
