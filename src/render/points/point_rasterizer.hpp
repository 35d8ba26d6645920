#pragma once

#include <memory>

#include "render/hdr_image.hpp"
#include "sim/simulation.hpp"

namespace orbitone {

enum class RendererChoice { Auto, Points, Splat };

/// Accumulates the radiance of points. Use it on the GL thread only.
class PointRasterizer {
public:
    virtual ~PointRasterizer() = default;

    [[nodiscard]] virtual std::string_view getName() const = 0;
    [[nodiscard]] virtual gl::ShaderStages getStages() const = 0;
    [[nodiscard]] virtual bool supportsSize(Size outputSize) const = 0;
    virtual void resize(Size outputSize) = 0;

    /// Starts an image of `size`, which is at most the size given to resize().
    virtual void clear(Size size) = 0;
    /// Draws `range` with the current program, which must be built from getStages().
    virtual void draw(const ParticleRange& range) = 0;
    virtual HdrImage finish() = 0;
};

std::unique_ptr<PointRasterizer> makeGlPointsRasterizer();
std::unique_ptr<PointRasterizer> makeSplatRasterizer();

/// `Auto` selects the splat rasterizer where the driver supports it. Throws InputError if `Splat` is
/// unsupported.
std::unique_ptr<PointRasterizer> makePointRasterizer(RendererChoice choice, Size outputSize);

}  // namespace orbitone
