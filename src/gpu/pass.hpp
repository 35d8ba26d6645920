#pragma once

#include "gpu/objects.hpp"

namespace orbitone::gl {

// Render pass state. These functions act on the calling thread's current GL context.

enum class BlendMode { Replace, Add, Over };  // Over expects premultiplied alpha
enum class DepthMode { Ignore, Test, TestAndWrite };

/// The rows [begin, end) of a texture.
struct RowRange {
    int begin = 0;
    int end = 0;

    [[nodiscard]] int getCount() const { return end - begin; }
};

struct Region {
    int x = 0;
    int y = 0;
    Size size;
};

/// Sets the framebuffer, viewport, blend and depth state, so that no pass depends on an earlier one.
void beginPass(const Framebuffer& framebuffer, int width, RowRange rows, BlendMode blend = BlendMode::Replace,
               DepthMode depth = DepthMode::Ignore);
inline void beginPass(const RenderTarget& target, Size viewportSize, BlendMode blend = BlendMode::Replace) {
    beginPass(target.framebuffer, viewportSize.width, {0, viewportSize.height}, blend);
}
inline void beginPass(const RenderTarget& target, BlendMode blend = BlendMode::Replace) {
    beginPass(target, target.size, blend);
}

/// Blends the pass as mix(source, destination, destinationWeight).
void setConstantAlphaBlend(float destinationWeight);

/// Copies `source` to `destination`, scaled with nearest filtering.
void blitTarget(const RenderTarget& source, const RenderTarget& destination);

/// Copies `region` of a framebuffer's color attachment to the same texels of `destination`.
void copyRegion(const Framebuffer& source, std::size_t attachment, const Texture& destination,
                const Region& region);

/// Clears the whole framebuffer to black with `alpha`, whatever the viewport.
void clearColor(float alpha = 0);

void setViewport(const Region& region);

/// Runs the current program, whose vertex shader is gpu/fullscreen.vert, on every pixel of the viewport.
inline void drawFullscreenTriangle() { glDrawArrays(GL_TRIANGLES, 0, 3); }

}  // namespace orbitone::gl
