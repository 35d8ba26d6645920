#pragma once

#include "render/hdr_image.hpp"

namespace orbitone {

/// Composites the layers' images in linear HDR color. Use it on the GL thread only.
class Compositor {
public:
    /// Blends `layers`, bottom first, with the premultiplied over operator. Points have zero alpha, so they
    /// add to the layers below, whereas instances cover them. A single layer is returned as it is, at no
    /// cost.
    HdrImage render(std::span<const HdrImage> layers, Size outputSize);

private:
    HdrImagePrograms programs_{"render/hdr_copy.frag"};
    std::optional<gl::RenderTarget> target_;
};

}  // namespace orbitone
