#include "gpu/pass.hpp"

namespace orbitone::gl {

void beginPass(const Framebuffer& framebuffer, int width, RowRange rows, BlendMode blend, DepthMode depth) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.getId());
    glViewport(0, rows.begin, width, rows.getCount());
    glDisable(GL_SCISSOR_TEST);
    (depth == DepthMode::Ignore ? glDisable : glEnable)(GL_DEPTH_TEST);
    glDepthMask(depth == DepthMode::Test ? GL_FALSE : GL_TRUE);
    glEnable(GL_PROGRAM_POINT_SIZE);
    (blend == BlendMode::Replace ? glDisable : glEnable)(GL_BLEND);
    glBlendFunc(GL_ONE, blend == BlendMode::Over ? GL_ONE_MINUS_SRC_ALPHA : GL_ONE);
}

void setConstantAlphaBlend(float destinationWeight) {
    glEnable(GL_BLEND);
    glBlendColor(0, 0, 0, destinationWeight);
    glBlendFunc(GL_ONE_MINUS_CONSTANT_ALPHA, GL_CONSTANT_ALPHA);
}

void blitTarget(const RenderTarget& source, const RenderTarget& destination) {
    beginPass(destination);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source.framebuffer.getId());
    glBlitFramebuffer(0, 0, source.size.width, source.size.height, 0, 0, destination.size.width,
                      destination.size.height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

void copyRegion(const Framebuffer& source, std::size_t attachment, const Texture& destination,
                const Region& region) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source.getId());
    glReadBuffer(GL_COLOR_ATTACHMENT0 + static_cast<GLenum>(attachment));
    destination.bind();
    glCopyTexSubImage2D(destination.getTarget(), 0, region.x, region.y, region.x, region.y, region.size.width,
                        region.size.height);
    glReadBuffer(GL_COLOR_ATTACHMENT0);
}

void clearColor(float alpha) {
    glClearColor(0, 0, 0, alpha);
    glClear(GL_COLOR_BUFFER_BIT);
}

void setViewport(const Region& region) {
    glViewport(region.x, region.y, region.size.width, region.size.height);
}

}  // namespace orbitone::gl
