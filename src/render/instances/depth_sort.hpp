#pragma once

#include "render/appearance.hpp"

namespace orbitone {

/// Sorts particles by view depth, with a bitonic sort in fragment passes. Use it on the GL thread only.
class DepthSort {
public:
    /// Alpha blending needs `isBackToFront`. Otherwise the order is front to back, so that the depth test
    /// rejects hidden fragments early.
    void sort(Appearance& appearance, const FrameView& view, const TransitionSlot& slot,
              std::size_t slotIndex, bool isBackToFront);

    /// Sets the uniforms of shaders/render/instances/sorted.glsl: the last order, or the identity if not
    /// `isSorted`.
    void setUniforms(const gl::Program& program, bool isSorted) const;

private:
    ShaderVariantCache keyPrograms_{gl::makeFullscreenStages("render/instances/sort_keys.frag")};
    gl::Program stepProgram_{gl::makeFullscreenStages("render/instances/sort_step.frag")};
    gl::RenderTarget current_{{1, 1}, GL_RG32F, gl::kRectangleTexture};
    gl::RenderTarget next_{{1, 1}, GL_RG32F, gl::kRectangleTexture};
    int rowShift_ = 0;
};

}  // namespace orbitone
