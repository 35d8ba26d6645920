#include "control/midi/midi_ports.hpp"

#include <RtMidi.h>

#include <algorithm>
#include <list>
#include <map>

#include "core/bounded_queue.hpp"
#include "core/log.hpp"
#include "core/stopwatch.hpp"
#include "core/text.hpp"

namespace orbitone {
namespace {

constexpr Seconds kPollInterval = 500ms;
constexpr Seconds kStopTimeout = 300ms;
constexpr std::size_t kMaxQueuedMessages = 4096;
constexpr const char* kClientName = "Orbitone";

struct Port {
    RtMidi::Api api;
    unsigned index;
    std::string name;
};

/// ALSA appends an address such as ` 20:0` to a port name. It changes when the device reconnects.
std::string stripPortAddress(std::string name) {
    const std::size_t space = name.find_last_not_of("0123456789:");
    if (space != std::string::npos && name[space] == ' ' && name.find(':', space) != std::string::npos)
        name.erase(space);
    return name;
}

class PortScanner {
public:
    std::vector<Port> scanPorts() {
        std::vector<RtMidi::Api> apis;
        RtMidi::getCompiledApi(apis);
        std::vector<Port> ports;
        for (const RtMidi::Api api : apis) {
            try {
                RtMidiIn& client = clients_.try_emplace(api, api, kClientName).first->second;
                const unsigned portCount = client.getPortCount();
                for (unsigned index = 0; index < portCount; ++index)
                    ports.push_back({api, index, client.getPortName(index)});
                // After its server has exited, a client lists no ports, even if the server restarts.
                if (portCount == 0) clients_.erase(api);
            } catch (const RtMidiError&) {
                clients_.erase(api);  // the API is unavailable on this system
            }
        }
        std::erase_if(ports, [](const Port& port) { return port.name.empty(); });
        return ports;
    }

private:
    std::map<RtMidi::Api, RtMidiIn> clients_;
};

std::vector<std::string> getPortNames(const std::vector<Port>& ports) {
    std::vector<std::string> names;
    names.reserve(ports.size());
    for (const Port& port : ports) names.push_back(stripPortAddress(port.name));
    return names;
}

}  // namespace

struct MidiPorts::SharedState {
    explicit SharedState(const std::string& portFilter) : status{portFilter} {}

    Stopwatch clock;
    BoundedQueue<MidiMessage> messages{kMaxQueuedMessages};
    std::mutex mutex;
    Status status;
};

class MidiPorts::Worker {
public:
    explicit Worker(SharedState& shared) : shared_(shared) {}

    void updateConnections() {
        std::unique_lock lock(shared_.mutex);
        Status status = shared_.status;
        lock.unlock();

        std::vector<Port> ports = scanner_.scanPorts();
        status.availablePorts = getPortNames(ports);
        std::erase_if(ports, [&](const Port& port) {
            return toLowerCase(status.portFilter) == kNoMidi ||
                   toLowerCase(port.name).find(toLowerCase(status.portFilter)) == std::string::npos;
        });
        connections_.remove_if([&](const Connection& connection) {
            if (std::erase_if(ports, [&](const Port& port) { return port.name == connection.name; }) > 0)
                return false;
            const std::string name = stripPortAddress(connection.name);
            if (std::ranges::count(status.availablePorts, name) == 0) markMissing(name, status);
            return true;
        });
        for (const Port& port : ports) openPort(port);
        const bool isNamed = !status.portFilter.empty() && toLowerCase(status.portFilter) != kNoMidi;
        if (isNamed && !connections_.empty()) std::erase(status.missingPorts, status.portFilter);
        if (isNamed && connections_.empty() && status.missingPorts.empty())
            markMissing(status.portFilter, status);
        status.openPorts.clear();
        for (const Connection& connection : connections_)
            std::erase(status.missingPorts, status.openPorts.emplace_back(stripPortAddress(connection.name)));

        lock.lock();
        if (shared_.status.portFilter == status.portFilter) shared_.status = std::move(status);
    }

private:
    struct Connection {
        SharedState& shared;
        std::string name;
        int portId;
        std::unique_ptr<RtMidiIn> input;
    };

    static void markMissing(const std::string& name, Status& status) {
        status.missingPorts.push_back(name);
        logMessage("waiting for MIDI '{}'", name);
    }

    static void handleMessage(double /*sinceLast*/, std::vector<unsigned char>* bytes, void* userData) {
        const Connection& connection = *static_cast<Connection*>(userData);
        std::optional<MidiMessage> message = decodeMidi(*bytes);
        if (!message) return;
        message->timestamp = connection.shared.clock.getElapsed();
        message->portId = connection.portId;
        connection.shared.messages.tryPush(*message);
    }

    void openPort(const Port& port) {
        Connection& connection = connections_.emplace_back(Connection{shared_, port.name, ++lastPortId_});
        try {
            connection.input = std::make_unique<RtMidiIn>(port.api, kClientName);
            connection.input->ignoreTypes(true, false, true);
            connection.input->setCallback(handleMessage, &connection);
            // Ports may have been renumbered since the scan.
            if (connection.input->getPortName(port.index) != port.name) return connections_.pop_back();
            connection.input->openPort(port.index, "in");
            logMessage("listening to MIDI '{}'", stripPortAddress(port.name));
        } catch (const RtMidiError&) {
            connections_.pop_back();  // the next poll retries
        }
    }

    SharedState& shared_;
    PortScanner scanner_;
    std::list<Connection> connections_;
    int lastPortId_ = 0;
};

std::vector<std::string> scanMidiPorts() { return getPortNames(PortScanner().scanPorts()); }

MidiPorts::MidiPorts(const std::string& portFilter)
    : shared_(std::make_shared<SharedState>(portFilter)),
      thread_(kStopTimeout, [shared = shared_](const std::stop_token& stopToken) {
          Worker worker(*shared);
          do {
              worker.updateConnections();
          } while (sleepFor(kPollInterval, stopToken));
      }) {}

void MidiPorts::setPortFilter(const std::string& portFilter) {
    const std::scoped_lock lock(shared_->mutex);
    shared_->status.portFilter = portFilter;
    shared_->status.missingPorts.clear();
}

std::vector<MidiMessage> MidiPorts::drainMessages() {
    std::vector<MidiMessage> messages;
    while (messages.size() < kMaxQueuedMessages) {
        const std::optional<MidiMessage> message = shared_->messages.tryPop();
        if (!message) break;
        messages.push_back(*message);
    }
    return messages;
}

MidiPorts::Status MidiPorts::getStatus() const {
    const std::scoped_lock lock(shared_->mutex);
    return shared_->status;
}

Seconds MidiPorts::getTime() const { return shared_->clock.getElapsed(); }

}  // namespace orbitone
