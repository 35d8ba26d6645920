#include "render/instances/sprite_texture.hpp"

namespace orbitone {

SpriteTexture::SpriteTexture(const Sprite& sprite)
    : texture(gl::makeTexture({Sprite::kSide, Sprite::kSide}, GL_RGBA16F)) {
    gl::uploadTexels(texture, {Sprite::kSide, Sprite::kSide}, sprite.texels.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
}

}  // namespace orbitone
