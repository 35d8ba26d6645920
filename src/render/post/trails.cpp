#include "render/post/trails.hpp"

namespace orbitone {

void TrailBuffer::resize(Size outputSize) {
    targets_.reset();
    targets_ = Targets{{outputSize, GL_RGBA16F, gl::kRectangleTexture},
                       {outputSize, GL_RGBA16F, gl::kRectangleTexture},
                       {outputSize, GL_RGBA16F, gl::kRectangleTexture}};
}

void TrailBuffer::copyTo(const gl::Texture& destination) const {
    gl::copyRegion(targets_->trails.framebuffer, 0, destination, {.size = targets_->trails.size});
}

// A different aspect ratio crops or pads the longer side, at the same scale.
void TrailBuffer::assign(const gl::RenderTarget& source) {
    const gl::RenderTarget& trails = targets_->trails;
    const glm::vec2 sourceSize(source.size.width, source.size.height);
    const glm::vec2 destinationSize(trails.size.width, trails.size.height);
    const glm::vec2 scaled =
        sourceSize * std::min(destinationSize.x, destinationSize.y) / std::min(sourceSize.x, sourceSize.y);
    const glm::ivec2 margin = glm::round((destinationSize - scaled) / 2.0F);
    gl::beginPass(trails);
    gl::clearColor();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source.framebuffer.getId());
    glBlitFramebuffer(0, 0, source.size.width, source.size.height, margin.x, margin.y,
                      trails.size.width - margin.x, trails.size.height - margin.y, GL_COLOR_BUFFER_BIT,
                      sourceSize == destinationSize ? GL_NEAREST : GL_LINEAR);
}

HdrImage TrailBuffer::preview(const HdrImage& image, float retention) {
    gl::blitTarget(targets_->trails, targets_->scratch);
    return blend(image, retention, targets_->scratch);
}

HdrImage TrailBuffer::blend(const HdrImage& image, float retention, const gl::RenderTarget& destination) {
    if (image.size == destination.size) return drawImage(image, retention, destination, destination.size);
    const HdrImage lowResolution = drawImage(image, 0, targets_->lowResolution, image.size);
    return drawImage(lowResolution, retention, destination, destination.size, gl::SamplerMode::Linear);
}

// Fixed-function blending costs half as much as sampling the previous trails in the shader.
HdrImage TrailBuffer::drawImage(const HdrImage& image, float retention, const gl::RenderTarget& destination,
                                Size viewportSize, gl::SamplerMode samplerMode) {
    programs_.use(image, samplerMode);
    gl::beginPass(destination, viewportSize);
    if (retention > 0) gl::setConstantAlphaBlend(retention);
    gl::drawFullscreenTriangle();
    return {.texture = &destination.texture, .size = viewportSize, .isResolved = true};
}

void TrailBuffer::warmUp(const HdrImage& image) {
    for (const float retention : {0.0F, 0.5F}) {
        drawImage(image, retention, targets_->scratch, {1, 1});
        drawImage(getImage(), retention, targets_->scratch, {1, 1});
        drawImage(getImage(), retention, targets_->scratch, {1, 1}, gl::SamplerMode::Linear);
    }
}

}  // namespace orbitone
