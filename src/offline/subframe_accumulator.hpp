#pragma once

#include "gpu/program.hpp"

namespace orbitone {

/// Averages frames in linear light, so that motion blur, crossfades and supersampling preserve brightness. GL
/// thread only.
class SubframeAccumulator {
public:
    SubframeAccumulator(Size size, GLenum format)
        : accumulation_(size, GL_RGBA32F, gl::kRectangleTexture), output_(size, format) {}

    /// The size of `subframe` is an integer multiple of the output size. The weights of one frame sum to 1.
    void addSubframe(const gl::RenderTarget& subframe, float weight);

    /// Returns the accumulated frame, valid until the next call, and resets the accumulator.
    const gl::RenderTarget& resolve();

private:
    gl::VertexArray emptyVertexArray_;
    gl::Program accumulateProgram_{gl::makeFullscreenStages("offline/accumulate.frag")};
    gl::Program resolveProgram_{gl::makeFullscreenStages("offline/resolve.frag")};
    gl::RenderTarget accumulation_;
    gl::RenderTarget output_;
    bool isEmpty_ = true;
};

}  // namespace orbitone
