#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/time.hpp"
#include "platform/socket_address.hpp"

namespace orbitone {

/// A bound or connected UDP socket. One thread may receive while others send.
class UdpSocket {
public:
    enum class Role { Listen, Send };

    /// Throws InputError for an unknown host or a port in use. Port 0 binds an ephemeral port.
    UdpSocket(const SocketAddress& socketAddress, Role role);
    UdpSocket(const UdpSocket&) = delete;
    UdpSocket& operator=(const UdpSocket&) = delete;
    ~UdpSocket();

    /// The next packet, valid until the next call, or no value after the timeout.
    std::optional<std::string_view> receive(Seconds timeout);
    /// Never blocks: a packet that cannot be sent immediately is dropped.
    void send(std::string_view packet) const;

    /// The address that the socket is bound to.
    [[nodiscard]] SocketAddress getLocalAddress() const;

private:
    int descriptor_ = -1;
    std::vector<char> buffer_;
};

}  // namespace orbitone
