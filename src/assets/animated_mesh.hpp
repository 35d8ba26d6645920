#pragma once

#include <array>
#include <cstdint>
#include <glm/glm.hpp>
#include <memory>
#include <vector>

#include "assets/material.hpp"
#include "params/choices.hpp"

namespace orbitone {

/// A mesh sampled at evenly spaced times of one looping animation. It faces +z, with +y up.
struct BakedAnimation {
    static constexpr int kFrameCount = 32;

    struct Frame {
        std::vector<glm::vec3> positions;
        std::vector<glm::vec3> normals;  // a zero normal is computed from the triangles
    };

    std::vector<Frame> frames;
    std::vector<glm::vec4> colours;  // sRGB, with straight alpha
    std::vector<std::uint32_t> triangles;
    MeshSurface surface;
};

/// Vertex animation textures and levels of detail, scaled so that the largest extent is 1. Immutable once
/// built; the functions of this header are thread-safe.
struct AnimatedMesh {
    static constexpr int kTextureWidth = 2048;
    static constexpr std::size_t kLevelCount = 3;
    /// Level n + 1 is drawn for a mesh that spans fewer pixels than element n.
    static constexpr std::array<int, kLevelCount - 1> kLevelThresholdPixels{150, 55};
    using Levels = std::array<std::vector<std::uint32_t>, kLevelCount>;

    int vertexCount = 0;
    int frameCount = 0;
    MeshSurface surface;
    /// In frame-major order, padded to whole rows of the texture. w holds the colour as the number 0xRRGGBB.
    std::vector<glm::vec4> positions;
    std::vector<glm::vec4> normals;  // w: alpha
    Levels triangles;                // finest first; each is sorted by material
};

/// Centres and scales the animation, with its lowest point at a height of 0, and simplifies it.
std::shared_ptr<const AnimatedMesh> makeAnimatedMesh(const BakedAnimation& animation);

/// The same, with levels of detail from the caller.
std::shared_ptr<const AnimatedMesh> makeAnimatedMesh(const BakedAnimation& animation,
                                                     AnimatedMesh::Levels levels);

std::shared_ptr<const AnimatedMesh> getBuiltInMesh(BuiltInMesh mesh);

}  // namespace orbitone
