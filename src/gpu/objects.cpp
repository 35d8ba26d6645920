#include "gpu/objects.hpp"

#include <vector>

#include "core/error.hpp"
#include "core/format.hpp"
#include "gpu/context.hpp"

namespace orbitone::gl {
namespace {

void setSamplingParameters(PFNGLTEXPARAMETERIPROC setParameter, GLuint object, GLint filter) {
    setParameter(object, GL_TEXTURE_MIN_FILTER, filter);
    setParameter(object, GL_TEXTURE_MAG_FILTER, filter);
    setParameter(object, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    setParameter(object, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

}  // namespace

Texture makeTexture(Size size, GLenum format, GLenum target) {
    Texture texture(target);
    texture.bind();
    glTexImage2D(target, 0, static_cast<GLint>(format), size.width, size.height, 0,
                 format == GL_DEPTH_COMPONENT32F ? GL_DEPTH_COMPONENT : GL_RGBA, GL_FLOAT, nullptr);
    checkErrors(formatText("allocating a {}x{} texture", size.width, size.height));
    setSamplingParameters(glTexParameteri, target, target == kRectangleTexture ? GL_NEAREST : GL_LINEAR);
    return texture;
}

Sampler makeLinearSampler() {
    Sampler sampler;
    setSamplingParameters(glSamplerParameteri, sampler.getId(), GL_LINEAR);
    return sampler;
}

void uploadTexels(const Texture& texture, Size size, const void* rgbaFloats) {
    texture.bind();
    glTexSubImage2D(texture.getTarget(), 0, 0, 0, size.width, size.height, GL_RGBA, GL_FLOAT, rgbaFloats);
}

Framebuffer makeFramebuffer(std::span<const Texture> textures, const Texture* depth) {
    Framebuffer framebuffer;
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.getId());
    std::vector<GLenum> attachments;
    for (const Texture& texture : textures) {
        attachments.push_back(GL_COLOR_ATTACHMENT0 + static_cast<GLenum>(attachments.size()));
        glFramebufferTexture2D(GL_FRAMEBUFFER, attachments.back(), texture.getTarget(), texture.getId(), 0);
    }
    if (depth != nullptr)
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, depth->getTarget(), depth->getId(), 0);
    if (attachments.empty()) {
        attachments.push_back(GL_NONE);
        glReadBuffer(GL_NONE);
    }
    glDrawBuffers(static_cast<GLsizei>(attachments.size()), attachments.data());
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw Error("no usable OpenGL: this driver cannot render to floating-point textures");
    }
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    return framebuffer;
}

}  // namespace orbitone::gl
