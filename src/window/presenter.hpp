#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gpu/objects.hpp"

namespace orbitone {

/// Blits frames to the window of the current GL context. Render thread only.
class Presenter {
public:
    /// Letterboxes `frame` into `framebuffer`, where 0 is the window's default framebuffer.
    void presentFrame(const gl::RenderTarget& frame, Size framebufferSize, GLuint framebuffer = 0);

    /// Returns a render target with the window's pixel layout, top row first. Its contents persist until
    /// `presentFrame` is called or `size` changes.
    const gl::RenderTarget& getCanvas(Size size);
    void presentCanvas() const;

private:
    void copyToCanvas(const gl::RenderTarget& frame);

    std::optional<gl::RenderTarget> canvas_;
    std::vector<std::uint32_t> readbackBuffer_;
};

}  // namespace orbitone
