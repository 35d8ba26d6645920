#pragma once

#include <array>
#include <cmath>
#include <cstddef>

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// Band edges, spaced logarithmically above `kneeHz` and linearly below it.
template <std::size_t BandCount>
std::array<float, BandCount + 1> computeBandEdges(float lowHz, float highHz, float kneeHz = 0) noexcept {
    std::array<float, BandCount + 1> edges{};
    float edgeIndex = 0;
    for (float& hz : edges) {
        hz = (lowHz + kneeHz) * std::pow((highHz + kneeHz) / (lowHz + kneeHz), edgeIndex++ / BandCount) -
             kneeHz;
    }
    return edges;
}

}  // namespace orbitone
