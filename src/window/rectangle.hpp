#pragma once

#include "core/size.hpp"

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// An axis-aligned rectangle in pixels or screen coordinates. A value type.
struct Rectangle {
    int x = 0;
    int y = 0;
    Size size;

    [[nodiscard]] bool overlaps(const Rectangle& other) const {
        return x < other.x + other.size.width && other.x < x + size.width &&
               y < other.y + other.size.height && other.y < y + size.height;
    }
    [[nodiscard]] bool containsCentreOf(const Rectangle& other) const {
        return overlaps({other.x + other.size.width / 2, other.y + other.size.height / 2, {1, 1}});
    }
    bool operator==(const Rectangle&) const = default;
};

/// Returns the largest rectangle with the aspect ratio of `contentSize`, centred in `containerSize`.
Rectangle computeLetterbox(Size contentSize, Size containerSize);

}  // namespace orbitone
