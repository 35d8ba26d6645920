#pragma once

#include <memory>

#include "assets/asset_source.hpp"
#include "assets/image.hpp"
#include "params/choices.hpp"

namespace orbitone {

/// A square texture: linear colour (gamma 2) premultiplied by alpha, bottom row first. Immutable once built;
/// the functions of this header are thread-safe.
struct Sprite {
    static constexpr int kSide = 256;

    std::vector<glm::vec4> texels;
};

/// Fits an image file into the square, preserving its aspect ratio, through the asset cache. Throws
/// InputError.
std::shared_ptr<const Sprite> loadSprite(const AssetSource& source);

std::shared_ptr<const Sprite> getBuiltInSprite(SpriteShape shape);

}  // namespace orbitone
