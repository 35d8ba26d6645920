#include "render/post/tone_map.hpp"

#include "core/format.hpp"

namespace orbitone {
namespace {

HdrImagePrograms makeToneMapPrograms(bool isTransparent, bool hasDither) {
    return HdrImagePrograms(
        "render/post/tone_map.frag",
        formatText("const bool kTransparent = {}, kDithers = {};", isTransparent, hasDither));
}

}  // namespace

ToneMap::ToneMap(bool isTransparent)
    : isTransparent_(isTransparent),
      programs_(makeToneMapPrograms(isTransparent, true)),
      unditheredPrograms_(makeToneMapPrograms(isTransparent, false)) {}

// An undithered variant is worth compiling only for the splat buffer, where this is the only full-size pass.
const gl::Program& ToneMap::useProgram(const HdrImage& image, bool hasDither) {
    return (image.isSplat && !hasDither ? unditheredPrograms_ : programs_).use(image);
}

void ToneMap::warmUp(const HdrImage& image, const gl::RenderTarget& target) {
    for (const bool hasDither : {false, true}) {
        useProgram(image, hasDither);
        gl::beginPass(target, {1, 1});
        gl::drawFullscreenTriangle();
    }
}

void ToneMap::render(const HdrImage& image, const ToneMapOptions& options, const gl::RenderTarget& target) {
    const float dither = target.format == GL_RGBA8 ? options.dither : 0;
    const gl::Region viewport = image.viewport.value_or(gl::Region{.size = target.size});
    const gl::Program& program = useProgram(image, dither > 0);
    program.setUniform("whitePoint", options.whitePoint);
    program.setUniform("toe", options.toe);
    program.setUniform("dither", dither);
    program.setUniform("masterLevel", options.masterLevel);
    program.setUniform("viewportOrigin", glm::vec2(viewport.x, viewport.y));
    gl::beginPass(target);
    if (image.viewport) gl::clearColor(isTransparent_ ? 0 : 1);
    gl::setViewport(viewport);
    gl::drawFullscreenTriangle();
}

}  // namespace orbitone
