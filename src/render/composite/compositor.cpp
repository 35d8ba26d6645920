#include "render/composite/compositor.hpp"

namespace orbitone {

HdrImage Compositor::render(std::span<const HdrImage> layers, Size outputSize) {
    if (layers.size() == 1) return layers.front();
    // The sum of several saturated layers would overflow half floats.
    if (!target_ || target_->size != outputSize)
        target_.emplace(outputSize, GL_RGBA32F, gl::kRectangleTexture);
    gl::beginPass(*target_, gl::BlendMode::Over);
    gl::clearColor();
    for (const HdrImage& layer : layers) {
        programs_.use(layer);
        gl::setViewport(layer.viewport.value_or(gl::Region{.size = outputSize}));
        gl::drawFullscreenTriangle();
    }
    return HdrImage::fromTarget(*target_);
}

}  // namespace orbitone
