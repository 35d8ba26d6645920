#include "render/points/point_rasterizer.hpp"

#include "core/error.hpp"
#include "gpu/capabilities.hpp"

namespace orbitone {

std::unique_ptr<PointRasterizer> makePointRasterizer(RendererChoice choice, Size outputSize) {
    if (choice != RendererChoice::Points && gl::getCapabilities().hasCompute) {
        auto splat = makeSplatRasterizer();
        if (splat->supportsSize(outputSize)) return splat;
    }
    if (choice != RendererChoice::Splat) return makeGlPointsRasterizer();
    if (!gl::getCapabilities().hasCompute)
        throw InputError(
            "the splat renderer requires OpenGL 4.3, which this driver lacks; use --renderer points");
    throw InputError("output size {}x{} exceeds the splat renderer's limit; use --renderer points",
                     outputSize.width, outputSize.height);
}

}  // namespace orbitone
