#pragma once

#include <cstdint>
#include <string>

#include "platform/socket_address.hpp"

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// The OSC listener's address and message counts. A plain value.
struct OscStatus {
    SocketAddress address;
    std::int64_t acceptedCount = 0;
    std::int64_t rejectedCount = 0;
    std::string lastError;
};

}  // namespace orbitone
