#pragma once

#include <mutex>
#include <thread>

#include "control/coalescing_queue.hpp"
#include "control/osc/osc_status.hpp"
#include "core/stopwatch.hpp"
#include "platform/udp_socket.hpp"

namespace orbitone {

/// Receives and decodes OSC on its own thread. Thread-safe; no method blocks on the network.
class OscListener {
public:
    /// Throws InputError if the address cannot be bound.
    explicit OscListener(const SocketAddress& address);

    /// Returns the pending commands. A bundle is never split between calls.
    std::vector<Command> drainCommands();
    [[nodiscard]] OscStatus getStatus() const;

private:
    void handlePacket(std::string_view packet);
    void rejectMessage(const std::string& reason);

    UdpSocket socket_;
    mutable std::mutex mutex_;
    CoalescingQueue queue_;
    OscStatus status_;
    std::optional<Stopwatch> sinceLastWarning_;
    std::jthread thread_;
};

}  // namespace orbitone
