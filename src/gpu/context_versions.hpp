#pragma once

#include <utility>

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone::gl {

/// The major and minor versions to request, newest first. NVIDIA's driver returns exactly the version
/// requested, so a request for the minimum would lose compute shaders.
inline constexpr std::pair<int, int> kContextVersions[] = {{4, 6}, {4, 5}, {4, 4}, {4, 3},
                                                           {4, 2}, {4, 1}, {4, 0}, {3, 3}};

}  // namespace orbitone::gl
