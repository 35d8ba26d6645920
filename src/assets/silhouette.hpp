#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <vector>

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// The pixels that a mesh covers in an orthographic view. Immutable after construction.
class Silhouette {
public:
    /// `positions` are those of an AnimatedMesh: x and z in [-0.5, 0.5], y in [0, 1]. Angles are in
    /// radians.
    Silhouette(const std::vector<glm::vec3>& positions, const std::vector<std::uint32_t>& triangles,
               float yaw, float pitch, int pixelsPerUnit);

    /// Whether each is within one pixel of the other, and their areas are within 10%.
    [[nodiscard]] bool matches(const Silhouette& other) const;

private:
    /// Samples per pixel and axis, so that a part half a pixel wide is not missed.
    static constexpr int kSupersampling = 2;

    void fillTriangle(glm::vec2 first, glm::vec2 second, glm::vec2 third);
    [[nodiscard]] bool isWithinPixelOf(const Silhouette& other) const;

    int side_;
    std::vector<std::uint8_t> samples_;
};

}  // namespace orbitone
