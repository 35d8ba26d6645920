#pragma once

#include <glad/gl.h>

#include <span>
#include <utility>

#include "core/size.hpp"

namespace orbitone::gl {

// RAII wrappers for GL objects. Not thread-safe: use them on the thread whose GL context is current.

/// Owns a GL object name. `generate` and `destroy` are glad's `glGen*` and `glDelete*` function pointers.
template <auto& generate, auto& destroy>
class Object {
public:
    Object() { generate(1, &id_); }
    ~Object() { destroy(1, &id_); }
    Object(Object&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
    Object& operator=(Object&& other) noexcept {
        std::swap(id_, other.id_);
        return *this;
    }

    [[nodiscard]] GLuint getId() const { return id_; }

private:
    GLuint id_ = 0;
};

using Buffer = Object<glad_glGenBuffers, glad_glDeleteBuffers>;
using Framebuffer = Object<glad_glGenFramebuffers, glad_glDeleteFramebuffers>;
using Query = Object<glad_glGenQueries, glad_glDeleteQueries>;
using Sampler = Object<glad_glGenSamplers, glad_glDeleteSamplers>;
using VertexArray = Object<glad_glGenVertexArrays, glad_glDeleteVertexArrays>;

class Texture : public Object<glad_glGenTextures, glad_glDeleteTextures> {
public:
    explicit Texture(GLenum target) : target_(target) {}

    [[nodiscard]] GLenum getTarget() const { return target_; }
    void bind() const { glBindTexture(target_, getId()); }

private:
    GLenum target_;
};

/// The texture target that fetchTexel() in shaders/gpu/texels.glsl reads.
inline constexpr GLenum kRectangleTexture = GL_TEXTURE_RECTANGLE;

/// Allocates a texture with clamped edges and no mipmaps. A rectangle texture has nearest filtering, and any
/// other has linear filtering. Throws Error if the allocation fails.
Texture makeTexture(Size size, GLenum format, GLenum target = GL_TEXTURE_2D);

/// A sampler with linear filtering and clamped edges.
Sampler makeLinearSampler();

/// Replaces the texels of `size` with four floats each.
void uploadTexels(const Texture& texture, Size size, const void* rgbaFloats);

/// A framebuffer with `textures` as its color attachments, cleared to zero.
Framebuffer makeFramebuffer(std::span<const Texture> textures, const Texture* depth = nullptr);

/// A texture with a framebuffer that renders to it.
struct RenderTarget {
    RenderTarget(Size extent, GLenum pixelFormat, GLenum target = GL_TEXTURE_2D)
        : size(extent),
          format(pixelFormat),
          texture(makeTexture(extent, format, target)),
          framebuffer(makeFramebuffer({&texture, 1})) {}

    Size size;
    GLenum format;
    Texture texture;
    Framebuffer framebuffer;
};

}  // namespace orbitone::gl
