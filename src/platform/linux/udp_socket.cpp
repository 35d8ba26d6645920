#include "platform/udp_socket.hpp"

#include <fcntl.h>
#include <netdb.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <memory>
#include <system_error>

#include "core/error.hpp"
#include "core/text_parsing.hpp"

namespace orbitone {
namespace {

constexpr std::size_t kMaxPacketBytes = 65536;
constexpr int kReceiveBufferBytes = 4 << 20;

}  // namespace

UdpSocket::UdpSocket(const SocketAddress& socketAddress, Role role) : buffer_(kMaxPacketBytes) {
    // Most OSC programs support only IPv4, so a host name such as localhost resolves to IPv4.
    addrinfo hints{};
    hints.ai_family = socketAddress.host.find(':') == std::string::npos ? AF_INET : AF_INET6;
    hints.ai_socktype = SOCK_DGRAM;
    addrinfo* results = nullptr;
    if (const int error = getaddrinfo(socketAddress.host.c_str(), std::to_string(socketAddress.port).c_str(),
                                      &hints, &results))
        throw InputError("cannot resolve the host '{}': {}", socketAddress.host, gai_strerror(error));
    const std::unique_ptr<addrinfo, void (*)(addrinfo*)> address(results, freeaddrinfo);

    descriptor_ = socket(address->ai_family, SOCK_DGRAM, 0);
    fcntl(descriptor_, F_SETFD, FD_CLOEXEC);
    setsockopt(descriptor_, SOL_SOCKET, SO_RCVBUF, &kReceiveBufferBytes, sizeof kReceiveBufferBytes);
    const auto bindOrConnect = role == Role::Listen ? bind : connect;
    if (bindOrConnect(descriptor_, address->ai_addr, address->ai_addrlen) != 0) {
        const std::string cause = std::generic_category().message(errno);
        close(descriptor_);
        throw InputError("cannot {} {}:{}: {}", role == Role::Listen ? "listen on" : "send to",
                         socketAddress.host, socketAddress.port, cause);
    }
}

UdpSocket::~UdpSocket() { close(descriptor_); }

std::optional<std::string_view> UdpSocket::receive(Seconds timeout) {
    pollfd request{.fd = descriptor_, .events = POLLIN};
    if (poll(&request, 1, static_cast<int>(timeout / 1ms)) <= 0) return std::nullopt;
    const ssize_t size = recv(descriptor_, buffer_.data(), buffer_.size(), MSG_DONTWAIT);
    if (size < 0) return std::nullopt;
    return std::string_view(buffer_.data(), static_cast<std::size_t>(size));
}

void UdpSocket::send(std::string_view packet) const {
    ::send(descriptor_, packet.data(), packet.size(), MSG_DONTWAIT);
}

SocketAddress UdpSocket::getLocalAddress() const {
    sockaddr_storage storage{};
    auto* const address = reinterpret_cast<sockaddr*>(&storage);
    socklen_t size = sizeof storage;
    std::array<char, NI_MAXHOST> host{};
    std::array<char, NI_MAXSERV> port{};
    getsockname(descriptor_, address, &size);
    getnameinfo(address, size, host.data(), host.size(), port.data(), port.size(),
                NI_NUMERICHOST | NI_NUMERICSERV);
    return {host.data(), tryParseNumber<int>(port.data()).value_or(0)};
}

}  // namespace orbitone
