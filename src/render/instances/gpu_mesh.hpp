#pragma once

#include <optional>

#include "assets/animated_mesh.hpp"
#include "gpu/program.hpp"

namespace orbitone {

/// Blend materials are drawn in both color passes: their opaque fragments first, with depth writes.
enum class MeshPass : std::uint8_t { Shadow, Opaque, Translucent };

/// A mesh's vertex-animation textures, materials, and primitives per level of detail. Use it on the GL thread
/// only.
class GpuMesh {
public:
    explicit GpuMesh(const AnimatedMesh& mesh);

    /// Whether it needs material.frag. Other meshes are drawn with solid.frag, which is faster.
    [[nodiscard]] bool needsMaterialShader() const { return texCoords_.has_value(); }
    [[nodiscard]] bool isTranslucent() const;

    /// Draws the bound instances with `program`, which is in use.
    void draw(const gl::Program& program, MeshPass pass, std::size_t level, GLsizei instanceCount) const;

private:
    struct IndexRange {
        GLenum mode = GL_TRIANGLES;
        std::uint32_t materialIndex = 0;
        std::size_t firstIndex = 0;
        GLsizei indexCount = 0;
    };
    struct Level {
        gl::Buffer indices;
        std::vector<IndexRange> ranges;
    };

    void bindMaterial(const gl::Program& program, const MeshMaterial& material, MeshPass pass) const;

    int vertexCount_;
    int frameCount_;
    gl::Texture positions_;
    gl::Texture normals_;
    std::optional<gl::Texture> texCoords_;
    std::vector<MeshMaterial> materials_;
    std::vector<gl::Texture> textures_;  // the last is white, for slots without a texture
    std::array<Level, AnimatedMesh::kLevelCount> levels_;
};

}  // namespace orbitone
