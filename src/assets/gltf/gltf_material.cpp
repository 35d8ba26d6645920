#include "assets/gltf/gltf_material.hpp"

#include <algorithm>
#include <glm/gtc/type_ptr.hpp>

#include "assets/gltf/gltf_extension.hpp"
#include "core/log.hpp"
#include "core/text.hpp"

namespace orbitone {
namespace {

constexpr int kMaxTextureSide = 2048;
constexpr std::size_t kMaxPixelCount = 8 * Image::kMaxPixels;

/// `value` if it is one of `allowed`, otherwise the first of them.
int chooseAllowed(int value, std::initializer_list<int> allowed) {
    return std::ranges::contains(allowed, value) ? value : *allowed.begin();
}

MaterialTexture makeTexture(std::shared_ptr<const Image> image, const tinygltf::Sampler& sampler) {
    const std::initializer_list<int> wrapModes{TINYGLTF_TEXTURE_WRAP_REPEAT,
                                               TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE,
                                               TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT};
    return {
        .image = std::move(image),
        .wrapS = chooseAllowed(sampler.wrapS, wrapModes),
        .wrapT = chooseAllowed(sampler.wrapT, wrapModes),
        .minFilter = chooseAllowed(
            sampler.minFilter,
            {TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_LINEAR, TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_NEAREST,
             TINYGLTF_TEXTURE_FILTER_NEAREST_MIPMAP_LINEAR, TINYGLTF_TEXTURE_FILTER_NEAREST_MIPMAP_NEAREST,
             TINYGLTF_TEXTURE_FILTER_LINEAR, TINYGLTF_TEXTURE_FILTER_NEAREST}),
        .magFilter = chooseAllowed(sampler.magFilter,
                                   {TINYGLTF_TEXTURE_FILTER_LINEAR, TINYGLTF_TEXTURE_FILTER_NEAREST})};
}

TexCoordSource readTexCoordSource(const tinygltf::TextureInfo& info) {
    const tinygltf::Value transform = getExtension(info.extensions, "KHR_texture_transform");
    const auto angle = static_cast<float>(getNumber(transform, "rotation", 0));
    const glm::vec2 scale = getVector(transform, "scale", glm::vec2(1));
    return {getIndex(transform, "texCoord", info.texCoord),
            {scale.x * glm::vec2(std::cos(angle), -std::sin(angle)),
             scale.y * glm::vec2(std::sin(angle), std::cos(angle)),
             getVector(transform, "offset", glm::vec2(0))}};
}

tinygltf::TextureInfo makeTextureInfo(int index, int texCoord, tinygltf::ExtensionMap extensions) {
    tinygltf::TextureInfo info;
    info.index = index;
    info.texCoord = texCoord;
    info.extensions = std::move(extensions);
    return info;
}

/// The colour factor and texture of KHR_materials_pbrSpecularGlossiness. A metal's diffuse colour is black,
/// and its colour is the specular one.
std::pair<glm::vec4, tinygltf::TextureInfo> readSpecularGlossiness(const tinygltf::Value& extension) {
    glm::vec4 factor = getVector(extension, "diffuseFactor", glm::vec4(1));
    const glm::vec3 specular = getVector(extension, "specularFactor", glm::vec3(1));
    const bool isMetal = glm::length(glm::vec3(factor)) < 0.02F && glm::length(specular) > 0.5F;
    if (isMetal) factor = {specular, factor.a};
    const tinygltf::Value info =
        getMember(extension, isMetal ? "specularGlossinessTexture" : "diffuseTexture");
    return {factor, makeTextureInfo(getIndex(info, "index"), getIndex(info, "texCoord", 0),
                                    getMember(info, "extensions").Get<tinygltf::Value::Object>())};
}

}  // namespace

GltfMaterial GltfMaterialReader::readMaterial(int materialIndex) {
    if (materialIndex < 0) return {.material = {.isTwoSided = true}};
    const tinygltf::Material& source = getChecked(file_.getModel().materials, materialIndex, "material");
    GltfMaterial result;
    MeshMaterial& material = result.material;
    material.isTwoSided = source.doubleSided;
    material.isUnlit = source.extensions.contains("KHR_materials_unlit");
    material.alphaCutoff = static_cast<float>(source.alphaCutoff);
    if (source.alphaMode == "MASK") material.alphaMode = AlphaMode::Mask;
    if (source.alphaMode == "BLEND") material.alphaMode = AlphaMode::Blend;

    tinygltf::TextureInfo baseColour = source.pbrMetallicRoughness.baseColorTexture;
    if (source.pbrMetallicRoughness.baseColorFactor.size() == 4)
        result.baseColourFactor = glm::make_vec4(source.pbrMetallicRoughness.baseColorFactor.data());
    const tinygltf::Value specularGlossiness =
        getExtension(source.extensions, "KHR_materials_pbrSpecularGlossiness");
    if (specularGlossiness.IsObject())
        std::tie(result.baseColourFactor, baseColour) = readSpecularGlossiness(specularGlossiness);
    readTexture(baseColour, MeshMaterial::BaseColour, result);
    if (material.isUnlit) return result;

    if (source.emissiveFactor.size() == 3) {
        const double strength = getNumber(getExtension(source.extensions, "KHR_materials_emissive_strength"),
                                          "emissiveStrength", 1);
        material.emissiveFactor =
            glm::clamp(strength * glm::make_vec3(source.emissiveFactor.data()), 0.0, 1000.0);
    }
    readTexture(source.emissiveTexture, MeshMaterial::Emissive, result);
    if (source.emissiveTexture.index >= 0 && material.textureIndices[MeshMaterial::Emissive] < 0)
        material.emissiveFactor = glm::vec3(0);
    const auto readScaledTexture = [&](const auto& info, MeshMaterial::Slot slot, double scale) {
        readTexture(makeTextureInfo(info.index, info.texCoord, info.extensions), slot, result);
        return material.textureIndices[slot] < 0 ? 0 : static_cast<float>(std::clamp(scale, -100.0, 100.0));
    };
    material.normalScale =
        readScaledTexture(source.normalTexture, MeshMaterial::Normal, source.normalTexture.scale);
    material.occlusionStrength = readScaledTexture(source.occlusionTexture, MeshMaterial::Occlusion,
                                                   std::clamp(source.occlusionTexture.strength, 0.0, 1.0));
    return result;
}

void GltfMaterialReader::readTexture(const tinygltf::TextureInfo& info, MeshMaterial::Slot slot,
                                     GltfMaterial& result) {
    if (info.index < 0) return;
    const tinygltf::Texture& texture = getChecked(file_.getModel().textures, info.index, "texture");
    const int imageIndex = texture.source >= 0
                               ? texture.source
                               : getIndex(getExtension(texture.extensions, "EXT_texture_webp"), "source");
    if (imageIndex < 0) return;
    if (!images_.contains(imageIndex))
        images_[imageIndex] = loadImage(imageIndex, slot == MeshMaterial::BaseColour);
    const std::shared_ptr<const Image>& image = images_[imageIndex];
    if (!image) return;
    const auto [entry, isNew] = textureIndices_.try_emplace({imageIndex, texture.sampler}, textures_.size());
    if (isNew) {
        textures_.push_back(makeTexture(
            image, texture.sampler < 0 ? tinygltf::Sampler()
                                       : getChecked(file_.getModel().samplers, texture.sampler, "sampler")));
        pixelCount_ += image->pixels.size();
        if (pixelCount_ > kMaxPixelCount)
            throw InputError("the textures are too large: more than {} pixels", kMaxPixelCount);
    }
    result.material.textureIndices[slot] = entry->second;
    result.texCoordSources[slot] = readTexCoordSource(info);
}

std::shared_ptr<const Image> GltfMaterialReader::loadImage(int imageIndex, bool isRequired) {
    const tinygltf::Image& source = getChecked(file_.getModel().images, imageIndex, "image");
    const std::string name =
        formatText("image {}{}{:.200}", imageIndex, source.uri.empty() ? "" : ", ", toPrintable(source.uri));
    if (source.image.empty()) {
        logMessage("{}: cannot read {}; the model is drawn without it", file_.getName(), name);
        return nullptr;
    }
    try {
        // Texture coordinates refer to the stored pixel order, so Exif orientation does not apply.
        Image image =
            decodeImage({reinterpret_cast<const char*>(source.image.data()), source.image.size()}, name);
        pixelCount_ += image.pixels.size();
        if (std::max(image.size.width, image.size.height) > kMaxTextureSide)
            image = resizeImage(image, kMaxTextureSide);
        return std::make_shared<Image>(std::move(image));
    } catch (const InputError& error) {
        if (isRequired) throw;
        logMessage("{}: {}; the model is drawn without it", file_.getName(), error.what());
        return nullptr;
    }
}

}  // namespace orbitone
