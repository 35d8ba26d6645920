#pragma once

#include <cstdint>

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// An integer hash. Random numbers are hashes of their inputs instead of generator state, so replays are
/// deterministic.
constexpr std::uint32_t hash(std::uint32_t value) {
    value = (value ^ (value >> 16U)) * 0x7feb352dU;
    value = (value ^ (value >> 15U)) * 0x846ca68bU;
    return value ^ (value >> 16U);
}

template <typename... Rest>
constexpr std::uint32_t hash(std::uint32_t first, std::uint32_t second, Rest... rest) {
    return hash(hash(first + 0x9e3779b9U) + second, static_cast<std::uint32_t>(rest)...);
}

/// Maps a hash to [0, 1).
constexpr float toUnitFloat(std::uint32_t bits) { return static_cast<float>(bits >> 8U) / 16777216.0F; }

}  // namespace orbitone
