#pragma once

#include <string_view>

namespace orbitone {

inline constexpr int kDefaultParticleCount = 512 * 512;
inline constexpr int kMaxParticleCount = 16384 * 16384;

/// Parses `262144`, `500k` or `4M`, where k is 1000 and M is 1000000. Throws InputError. Thread-safe.
int parseParticleCount(std::string_view text);

}  // namespace orbitone
