#pragma once

#include <array>
#include <cstdint>
#include <glm/glm.hpp>
#include <memory>

#include "assets/image.hpp"

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// An image and its sampler. The enumerators are OpenGL's, which glTF shares.
struct MaterialTexture {
    std::shared_ptr<const Image> image;
    int wrapS = 0;
    int wrapT = 0;
    int minFilter = 0;
    int magFilter = 0;
};

enum class AlphaMode : std::uint8_t { Opaque, Mask, Blend };

/// The per-pixel part of a surface. The base colour factor is in the vertex colours.
struct MeshMaterial {
    enum Slot : std::uint8_t { BaseColour, Emissive, Normal, Occlusion };
    static constexpr std::size_t kSlotCount = 4;

    std::array<int, kSlotCount> textureIndices{-1, -1, -1, -1};  // -1: none
    glm::vec3 emissiveFactor{0};
    float normalScale = 0;
    float occlusionStrength = 0;
    float alphaCutoff = 0.5F;
    AlphaMode alphaMode = AlphaMode::Opaque;
    bool isTwoSided = false;  // otherwise clockwise faces are culled
    bool isFlatShaded = false;
    bool isUnlit = false;

    bool operator==(const MeshMaterial&) const = default;
};

/// One vertex's texture coordinates, by MeshMaterial::Slot.
using TexCoords = std::array<glm::vec2, MeshMaterial::kSlotCount>;

/// The attributes of a mesh that animation does not change. A value type.
struct MeshSurface {
    std::vector<MeshMaterial> materials;
    std::vector<MaterialTexture> textures;
    std::vector<std::uint32_t> materialIndices;  // per vertex; equal within a triangle or line
    std::vector<TexCoords> texCoords;            // per vertex
    std::vector<std::uint32_t> lines;            // vertex index pairs
    std::vector<std::uint32_t> points;
};

}  // namespace orbitone
