#pragma once

#include <cstdint>
#include <limits>

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// The half-open range [`first`, `end`) of frame indices.
struct FrameRange {
    std::int64_t first = 0;
    std::int64_t end = std::numeric_limits<std::int64_t>::max();

    [[nodiscard]] std::int64_t getCount() const { return end - first; }
    bool operator==(const FrameRange&) const = default;
};

}  // namespace orbitone
