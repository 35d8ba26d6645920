#pragma once

#include <map>

#include "assets/gltf/gltf_file.hpp"
#include "assets/material.hpp"

namespace orbitone {

/// Where a texture's coordinates come from.
struct TexCoordSource {
    int set = -1;  // n of TEXCOORD_n; -1 if there is no texture
    glm::mat3x2 transform{1};
};

struct GltfMaterial {
    MeshMaterial material;
    glm::vec4 baseColourFactor{1};  // linear
    std::array<TexCoordSource, MeshMaterial::kSlotCount> texCoordSources;
};

/// Converts a model's materials, and appends the textures that they use to `textures`. Not thread-safe.
class GltfMaterialReader {
public:
    GltfMaterialReader(const GltfFile& file, std::vector<MaterialTexture>& textures)
        : file_(file), textures_(textures) {}

    /// -1 gives the default material. Throws InputError.
    GltfMaterial readMaterial(int materialIndex);

private:
    void readTexture(const tinygltf::TextureInfo& info, MeshMaterial::Slot slot, GltfMaterial& result);
    std::shared_ptr<const Image> loadImage(int imageIndex, bool isRequired);

    const GltfFile& file_;
    std::vector<MaterialTexture>& textures_;
    std::map<int, std::shared_ptr<const Image>> images_;
    std::map<std::pair<int, int>, int> textureIndices_;  // by image and sampler
    std::size_t pixelCount_ = 0;
};

}  // namespace orbitone
