#pragma once

#include "control/command.hpp"
#include "control/osc/osc_packet.hpp"

namespace orbitone {

/// Returns the command for `message`, or nullopt for a button release. Throws InputError for an invalid
/// message, including any that sets a file parameter. Thread-safe.
std::optional<Command> parseOscCommand(const OscMessage& message);

}  // namespace orbitone
