#pragma once

#include <optional>
#include <string>

namespace orbitone {

/// The source that the ALSA device `pcmName` records, if ALSA's configuration routes that device to the sound
/// server. An empty string is the server's default source. A system without ALSA returns no value.
/// Thread-safe.
std::optional<std::string> findAlsaServerRoute(const std::string& pcmName);

}  // namespace orbitone
