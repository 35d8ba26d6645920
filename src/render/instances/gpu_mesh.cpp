#include "render/instances/gpu_mesh.hpp"

#include <algorithm>
#include <bit>

#include "gpu/workarounds.hpp"

namespace orbitone {
namespace {

gl::Texture makeVertexTexture(const std::vector<glm::vec4>& texels) {
    const Size filled{AnimatedMesh::kTextureWidth,
                      static_cast<int>(texels.size() / AnimatedMesh::kTextureWidth)};
    const int height = gl::getWorkarounds().padVertexTextures
                           ? static_cast<int>(std::bit_ceil(static_cast<unsigned>(filled.height)))
                           : filled.height;
    gl::Texture texture = gl::makeTexture({filled.width, height}, GL_RGBA32F, gl::kRectangleTexture);
    gl::uploadTexels(texture, filled, texels.data());
    return texture;
}

gl::Texture uploadTexCoords(const std::vector<TexCoords>& texCoords) {
    std::vector<glm::vec4> texels;
    for (const auto& [baseColor, emissive, normal, occlusion] : texCoords)
        texels.insert(texels.end(), {glm::vec4(baseColor, emissive), glm::vec4(normal, occlusion)});
    texels.resize((texels.size() / AnimatedMesh::kTextureWidth + 1) * AnimatedMesh::kTextureWidth);
    return makeVertexTexture(texels);
}

gl::Texture uploadTexture(const MaterialTexture& source) {
    const Size size = source.image->size;
    gl::Texture texture = gl::makeTexture(size, GL_RGBA8);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE,
                    source.image->pixels.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, source.wrapS);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, source.wrapT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, source.minFilter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, source.magFilter);
    return texture;
}

bool isDefaultMaterial(const MeshMaterial& material) {
    return material == MeshMaterial{.isTwoSided = material.isTwoSided};
}

/// Fragments are kept if x <= alpha < y.
glm::vec2 getAlphaRange(const MeshMaterial& material, MeshPass pass) {
    constexpr float kMinOpaqueAlpha = 0.99F;
    if (material.alphaMode == AlphaMode::Opaque) return {-1, 2};
    if (material.alphaMode == AlphaMode::Mask) return {material.alphaCutoff, 2};
    if (pass == MeshPass::Translucent) return {0.002F, kMinOpaqueAlpha};
    return {pass == MeshPass::Shadow ? 0.5F : kMinOpaqueAlpha, 2};
}

}  // namespace

GpuMesh::GpuMesh(const AnimatedMesh& mesh)
    : vertexCount_(mesh.vertexCount),
      frameCount_(mesh.frameCount),
      positions_(makeVertexTexture(mesh.positions)),
      normals_(makeVertexTexture(mesh.normals)),
      materials_(mesh.surface.materials) {
    const MeshSurface& surface = mesh.surface;
    if (!std::ranges::all_of(materials_, isDefaultMaterial) || !surface.points.empty()) {
        texCoords_ = uploadTexCoords(surface.texCoords);
        for (const MaterialTexture& texture : surface.textures) textures_.push_back(uploadTexture(texture));
        const auto white = std::make_shared<Image>(Size{1, 1}, std::vector{Pixel(255)});
        textures_.push_back(uploadTexture({white, GL_REPEAT, GL_REPEAT, GL_NEAREST, GL_NEAREST}));
    }
    for (std::size_t level = 0; level < AnimatedMesh::kLevelCount; ++level) {
        std::vector<std::uint32_t> indices;
        std::vector<IndexRange>& ranges = levels_[level].ranges;
        const auto append = [&](GLenum mode, const std::vector<std::uint32_t>& vertices) {
            for (const std::uint32_t vertex : vertices) {
                const std::uint32_t materialIndex = surface.materialIndices[vertex];
                if (ranges.empty() || ranges.back().mode != mode ||
                    ranges.back().materialIndex != materialIndex)
                    ranges.push_back({mode, materialIndex, indices.size()});
                ++ranges.back().indexCount;
                indices.push_back(vertex);
            }
        };
        append(GL_TRIANGLES, mesh.triangles[level]);
        append(GL_LINES, surface.lines);
        append(GL_POINTS, surface.points);
        glBindBuffer(GL_COPY_WRITE_BUFFER, levels_[level].indices.getId());
        glBufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(std::span(indices).size_bytes()),
                     indices.data(), GL_STATIC_DRAW);
    }
}

bool GpuMesh::isTranslucent() const {
    return std::ranges::contains(materials_, AlphaMode::Blend, &MeshMaterial::alphaMode);
}

void GpuMesh::bindMaterial(const gl::Program& program, const MeshMaterial& material, MeshPass pass) const {
    constexpr std::array<std::string_view, MeshMaterial::kSlotCount> kSamplerNames{
        "baseColorTexture", "emissiveTexture", "normalTexture", "occlusionTexture"};
    for (std::size_t slot = 0; slot < kSamplerNames.size(); ++slot) {
        const int index = material.textureIndices[slot];
        program.setUniform(kSamplerNames[slot], index < 0 ? textures_.back() : textures_.at(index));
    }
    program.setUniform("emission", glm::vec4(material.emissiveFactor, material.isUnlit));
    program.setUniform("shadingOptions", glm::vec4(material.normalScale, material.occlusionStrength,
                                                   material.isFlatShaded, pass == MeshPass::Translucent));
    program.setUniform("alphaRange", getAlphaRange(material, pass));
}

void GpuMesh::draw(const gl::Program& program, MeshPass pass, std::size_t level,
                   GLsizei instanceCount) const {
    program.setUniform("framePositions", positions_);
    program.setUniform("frameNormals", normals_);
    program.setUniform("vertexCount", vertexCount_);
    program.setUniform("frameCount", frameCount_);
    if (texCoords_) program.setUniform("texCoords", *texCoords_);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, levels_.at(level).indices.getId());
    for (const IndexRange& range : levels_.at(level).ranges) {
        const MeshMaterial& material = materials_[range.materialIndex];
        if (pass == MeshPass::Translucent && material.alphaMode != AlphaMode::Blend) continue;
        if (texCoords_) bindMaterial(program, material, pass);
        if (!material.isTwoSided) glEnable(GL_CULL_FACE);
        glDrawElementsInstanced(range.mode, range.indexCount, GL_UNSIGNED_INT,
                                reinterpret_cast<const void*>(range.firstIndex * sizeof(std::uint32_t)),
                                instanceCount);
        glDisable(GL_CULL_FACE);
    }
}

}  // namespace orbitone
