#include "platform/socket_address.hpp"

#include "core/error.hpp"
#include "core/text_parsing.hpp"

namespace orbitone {

SocketAddress parseSocketAddress(std::string_view text) {
    constexpr int kMaxPort = 65535;
    SocketAddress address;
    const std::size_t colonIndex = text.rfind(':');
    if (colonIndex != std::string_view::npos) address.host = text.substr(0, colonIndex);
    if (address.host.starts_with('[') && address.host.ends_with(']'))
        address.host = address.host.substr(1, address.host.size() - 2);
    address.port = tryParseNumber<int>(text.substr(colonIndex + 1)).value_or(0);
    if (address.host.empty() || address.port < 1 || address.port > kMaxPort) {
        throw InputError(
            "invalid OSC address '{}': expected [HOST:]PORT with a port from 1 to {}, for example 9000", text,
            kMaxPort);
    }
    return address;
}

}  // namespace orbitone
