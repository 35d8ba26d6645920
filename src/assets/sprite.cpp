#include "assets/sprite.hpp"

#include <algorithm>
#include <glm/glm.hpp>
#include <glm/gtc/constants.hpp>
#include <map>

#include "assets/asset_cache.hpp"

namespace orbitone {
namespace {

constexpr Size kSquare{Sprite::kSide, Sprite::kSide};

std::shared_ptr<const Sprite> makeCentredSprite(const Image& image) {
    auto sprite = std::make_shared<Sprite>(Sprite{std::vector<glm::vec4>(kSquare.getArea())});
    const glm::ivec2 margin = (Sprite::kSide - glm::ivec2(image.size.width, image.size.height)) / 2;
    auto pixel = image.pixels.begin();
    for (int row = image.size.height - 1; row >= 0; --row) {
        auto texel = sprite->texels.begin() + (margin.y + row) * Sprite::kSide + margin.x;
        for (int column = 0; column < image.size.width; ++column) {
            const glm::vec4 colour = glm::vec4(*pixel++) / 255.0F;
            *texel++ = {glm::vec3(colour * colour) * colour.a, colour.a};
        }
    }
    return sprite;
}

/// 1 where `distance` is negative, with a soft edge.
float computeCoverage(float distance) { return glm::smoothstep(0.015F, -0.015F, distance); }

/// Distance to a snowflake of six arms, each with two pairs of branches.
float computeFlakeDistance(glm::vec2 position) {
    const float angle = std::abs(std::remainder(std::atan2(position.x, position.y), glm::pi<float>() / 3));
    const glm::vec2 folded = glm::length(position) * glm::vec2(std::cos(angle), std::sin(angle));
    const auto getSegmentDistance = [folded](glm::vec2 from, glm::vec2 direction) {
        return glm::distance(folded, from + direction * glm::clamp(glm::dot(folded - from, direction) /
                                                                       glm::dot(direction, direction),
                                                                   0.0F, 1.0F));
    };
    return std::min({getSegmentDistance({0, 0}, {0.9F, 0}), getSegmentDistance({0.33F, 0}, {0.16F, 0.24F}),
                     getSegmentDistance({0.6F, 0}, {0.13F, 0.2F})});
}

/// Brightness and alpha.
glm::vec2 shadeSprite(SpriteShape shape, glm::vec2 position) {
    const float radius = glm::length(position);
    const float fade = std::max(1 - radius * radius, 0.0F);
    const float discCoverage = computeCoverage(radius - 0.95F);
    switch (shape) {
        case SpriteShape::Disc:
            return {1, discCoverage};
        case SpriteShape::Square:
            return {1, 1};
        case SpriteShape::Flake:
            return {1, computeCoverage(computeFlakeDistance(position) - 0.05F)};
        case SpriteShape::Bubble:
            return {1, discCoverage * (0.12F + 0.88F * std::pow(radius / 0.95F, 6.0F))};
        case SpriteShape::Star:
            return {1, fade * fade *
                           std::min(0.006F / (std::abs(position.x * position.y) + 0.003F) * fade, 1.0F)};
        case SpriteShape::Ball: {
            const glm::vec3 toLight = glm::normalize(glm::vec3(-0.45F, -0.6F, 0.66F));
            const float diffuse = std::max(glm::dot(glm::vec3(position, std::sqrt(fade)), toLight), 0.0F);
            return {0.3F + 0.5F * diffuse + 0.2F * std::pow(diffuse, 24.0F), discCoverage};
        }
        case SpriteShape::Glow:
            break;
    }
    return {1, fade * fade * fade};
}

}  // namespace

std::shared_ptr<const Sprite> loadSprite(const AssetSource& source) {
    return loadCachedAsset<Sprite>(source, "", [](const AssetSource& file) {
        return makeCentredSprite(resizeImage(decodeUprightImage(*file.read(""), file.name), Sprite::kSide));
    });
}

std::shared_ptr<const Sprite> getBuiltInSprite(SpriteShape shape) {
    static const auto kSprites = [] {
        std::map<SpriteShape, std::shared_ptr<const Sprite>> sprites;
        for (const SpriteShape choice : getChoices<SpriteShape>()) {
            sprites[choice] = makeCentredSprite(generateImage(kSquare, [&](glm::vec2 position) {
                const glm::vec2 levels =
                    glm::clamp(shadeSprite(choice, position), 0.0F, 1.0F) * 255.0F + 0.5F;
                return Pixel(levels.x, levels.x, levels.x, levels.y);
            }));
        }
        return sprites;
    }();
    return kSprites.at(shape);
}

}  // namespace orbitone
