#pragma once

#include "assets/sprite.hpp"
#include "gpu/program.hpp"

namespace orbitone {

/// A sprite as a mipmapped half-float texture. Use it on the GL thread only.
struct SpriteTexture {
    explicit SpriteTexture(const Sprite& sprite);

    gl::Texture texture;
};

}  // namespace orbitone
