#pragma once

#include "render/hdr_image.hpp"

namespace orbitone {

struct ToneMapOptions {
    float whitePoint = 1;   // `post.white`
    float toe = 0;          // `post.toe`
    float dither = 0;       // `post.dither`; applies only to an 8-bit target
    float masterLevel = 1;  // scales the displayed color and alpha
};

/// Converts an HDR image to the displayed frame. Use it on the GL thread only.
class ToneMap {
public:
    explicit ToneMap(bool isTransparent);

    /// Draws one pixel with each variant that reads `image`, since drivers finish compiling at the first
    /// draw.
    void warmUp(const HdrImage& image, const gl::RenderTarget& target);

    void render(const HdrImage& image, const ToneMapOptions& options, const gl::RenderTarget& target);

private:
    const gl::Program& useProgram(const HdrImage& image, bool hasDither);

    bool isTransparent_;
    HdrImagePrograms programs_;
    HdrImagePrograms unditheredPrograms_;
};

}  // namespace orbitone
