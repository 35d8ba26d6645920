#pragma once

#include <cstddef>

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

struct Size {
    int width = 0;
    int height = 0;

    [[nodiscard]] std::size_t getArea() const {
        return static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
    }
    [[nodiscard]] float getAspectRatio() const {
        return static_cast<float>(width) / static_cast<float>(height);
    }
    bool operator==(const Size&) const = default;
};

}  // namespace orbitone
