#include "window/presenter.hpp"

#include <array>

#include "gpu/workarounds.hpp"
#include "window/rectangle.hpp"

namespace orbitone {

void Presenter::presentFrame(const gl::RenderTarget& frame, Size framebufferSize, GLuint framebuffer) {
    const auto [x, y, size] = computeLetterbox(frame.size, framebufferSize);
    const bool isScaled = size != frame.size;
    int bottom = y;
    int top = y + size.height;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, frame.framebuffer.getId());
    if (gl::getWorkarounds().convertBeforeWindowBlit && !isScaled) {
        copyToCanvas(frame);
        std::swap(bottom, top);
    }
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    glDisable(GL_SCISSOR_TEST);
    if (size != framebufferSize) {
        constexpr std::array kBlack{0.0F, 0.0F, 0.0F, 1.0F};
        glClearBufferfv(GL_COLOR, 0, kBlack.data());
    }
    glBlitFramebuffer(0, 0, frame.size.width, frame.size.height, x, bottom, x + size.width, top,
                      GL_COLOR_BUFFER_BIT, isScaled ? GL_LINEAR : GL_NEAREST);
}

// Implements Workarounds::convertBeforeWindowBlit: converts `frame` to BGRA, top row first.
void Presenter::copyToCanvas(const gl::RenderTarget& frame) {
    constexpr GLenum kPackInvertMesa = 0x8758;
    const auto [width, height] = frame.size;
    readbackBuffer_.resize(frame.size.getArea());
    glPixelStorei(kPackInvertMesa, GL_TRUE);
    glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_BYTE, readbackBuffer_.data());
    glPixelStorei(kPackInvertMesa, GL_FALSE);
    const gl::RenderTarget& canvas = getCanvas(frame.size);
    canvas.texture.bind();
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, height, GL_BGRA, GL_UNSIGNED_BYTE, readbackBuffer_.data());
    glBindFramebuffer(GL_READ_FRAMEBUFFER, canvas.framebuffer.getId());
}

const gl::RenderTarget& Presenter::getCanvas(Size size) {
    if (canvas_ && canvas_->size == size) return *canvas_;
    canvas_.emplace(size, GL_RGBA8);
    // Mesa only stores BGRA for an unsized format.
    canvas_->texture.bind();
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.width, size.height, 0, GL_BGRA, GL_UNSIGNED_BYTE, nullptr);
    return *canvas_;
}

void Presenter::presentCanvas() const {
    if (!canvas_) return;
    const auto [width, height] = canvas_->size;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, canvas_->framebuffer.getId());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glDisable(GL_SCISSOR_TEST);
    glBlitFramebuffer(0, 0, width, height, 0, height, width, 0, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

}  // namespace orbitone
