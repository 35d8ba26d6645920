#include "gpu/readback.hpp"

#include <memory>
#include <utility>

#include "core/error.hpp"
#include "gpu/pass.hpp"

namespace orbitone {
namespace {

void unmapPackBuffer(const void* /*pixels*/) {
    glUnmapBuffer(GL_PIXEL_PACK_BUFFER);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
}

}  // namespace

Readback::Readback(PixelFormat format) : format_(format) {
    if (!format.hasAlpha) return;
    unpremultiplyProgram_.emplace(gl::makeFullscreenStages("gpu/unpremultiply.frag"));
    unpremultiply(gl::RenderTarget(
        {1, 1},
        format.is16Bit ? GL_RGBA16 : GL_RGBA8));  // drivers finish compiling at the first draw
}

Readback::~Readback() {
    for (const Slot& slot : slots_) glDeleteSync(slot.fence);
}

GLsizeiptr Readback::countBytes(Size size) const {
    return static_cast<GLsizeiptr>(size.getArea() * 4 * format_.getBytesPerChannel());
}

const gl::RenderTarget& Readback::unpremultiply(const gl::RenderTarget& frame) {
    if (!straightAlphaTarget_ || straightAlphaTarget_->size != frame.size)
        straightAlphaTarget_.emplace(frame.size, frame.format);
    glBindVertexArray(emptyVertexArray_.getId());
    unpremultiplyProgram_->use();
    unpremultiplyProgram_->setUniform("source", frame.texture);
    gl::beginPass(*straightAlphaTarget_);
    gl::drawFullscreenTriangle();
    return *straightAlphaTarget_;
}

void Readback::requestFrame(const gl::RenderTarget& frame, Callback callback) {
    const gl::RenderTarget& target = unpremultiplyProgram_ ? unpremultiply(frame) : frame;
    if (requestedCount_ - deliveredCount_ == slots_.size()) deliverOldest();
    Slot& next = getSlot(requestedCount_++);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, next.buffer.getId());
    if (next.size != target.size)
        glBufferData(GL_PIXEL_PACK_BUFFER, countBytes(target.size), nullptr, GL_STREAM_READ);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, target.framebuffer.getId());
    glReadPixels(0, 0, target.size.width, target.size.height, GL_RGBA,
                 format_.is16Bit ? GL_UNSIGNED_SHORT : GL_UNSIGNED_BYTE, nullptr);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    next.size = target.size;
    next.fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    next.callback = std::move(callback);
}

void Readback::deliverReady() {
    while (deliveredCount_ < requestedCount_ &&
           glClientWaitSync(getSlot(deliveredCount_).fence, GL_SYNC_FLUSH_COMMANDS_BIT, 0) !=
               GL_TIMEOUT_EXPIRED) {
        deliverOldest();
    }
}

void Readback::deliverAll() {
    while (deliveredCount_ < requestedCount_) deliverOldest();
}

void Readback::deliverOldest() {
    Slot& oldest = getSlot(deliveredCount_++);
    glDeleteSync(std::exchange(oldest.fence, nullptr));
    glBindBuffer(GL_PIXEL_PACK_BUFFER, oldest.buffer.getId());
    const std::unique_ptr<const void, void (*)(const void*)> pixels(
        glMapBufferRange(GL_PIXEL_PACK_BUFFER, 0, countBytes(oldest.size), GL_MAP_READ_BIT), unmapPackBuffer);
    if (!pixels)
        throw Error("out of memory while reading back a {}x{} frame", oldest.size.width, oldest.size.height);
    oldest.callback({oldest.size, static_cast<const std::uint8_t*>(pixels.get()), format_});
}

}  // namespace orbitone
