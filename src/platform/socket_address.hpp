#pragma once

#include <string>
#include <string_view>

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// A value type.
struct SocketAddress {
    std::string host = "127.0.0.1";
    int port = 0;

    bool operator==(const SocketAddress&) const = default;
};

/// Parses `[HOST:]PORT`, with an IPv6 host in square brackets. Throws InputError.
SocketAddress parseSocketAddress(std::string_view text);

}  // namespace orbitone
