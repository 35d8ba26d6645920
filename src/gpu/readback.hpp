#pragma once

#include <array>
#include <functional>
#include <optional>

#include "core/packed_image.hpp"
#include "gpu/program.hpp"

namespace orbitone {

/// Asynchronous frame readback through pixel buffer objects. Frames are delivered in order, on the calling
/// thread. Not thread-safe: use it on the thread whose GL context is current.
class Readback {
public:
    using Callback = std::function<void(const GlPixels&)>;

    /// If `format` has alpha, it converts premultiplied frames to straight alpha.
    explicit Readback(PixelFormat format = {});
    Readback(const Readback&) = delete;
    Readback& operator=(const Readback&) = delete;
    ~Readback();

    /// If every buffer is in use, first blocks on the oldest frame and delivers it.
    void requestFrame(const gl::RenderTarget& frame, Callback callback);
    void deliverReady();
    void deliverAll();

private:
    struct Slot {
        gl::Buffer buffer;
        Size size;
        GLsync fence = nullptr;
        Callback callback;
    };

    Slot& getSlot(std::size_t sequenceNumber) { return slots_[sequenceNumber % slots_.size()]; }
    void deliverOldest();
    const gl::RenderTarget& unpremultiply(const gl::RenderTarget& frame);
    [[nodiscard]] GLsizeiptr countBytes(Size size) const;

    PixelFormat format_;
    gl::VertexArray emptyVertexArray_;
    std::optional<gl::Program> unpremultiplyProgram_;
    std::optional<gl::RenderTarget> straightAlphaTarget_;

    std::array<Slot, 2> slots_;
    std::size_t requestedCount_ = 0;
    std::size_t deliveredCount_ = 0;
};

}  // namespace orbitone
