#include "render/points/point_renderer.hpp"

#include "render/framing.hpp"

namespace orbitone {
namespace {

/// The radiance at exposure 1 when all particles are spread uniformly over a square of the frame's shorter
/// side.
constexpr float kUniformRadiance = 0.4F;
constexpr float kReferenceHeight = 1080;

float getShorterSide(Size size) { return static_cast<float>(std::min(size.width, size.height)); }

Size computeRasterSize(Size outputSize, float pointSize) {
    const float pixelsPerPoint = 1 + (pointSize - 1) * getShorterSide(outputSize) / kReferenceHeight;
    const auto shrink = [pixelsPerPoint](int length) {
        return std::clamp(static_cast<int>(std::lround(static_cast<float>(length) / pixelsPerPoint)), 1,
                          length);
    };
    return {shrink(outputSize.width), shrink(outputSize.height)};
}

/// The screen-space rectangle of the simulation bounds, outside which nothing needs rasterizing. Empty if it
/// is the whole frame, or if an effect moves radiance outside it.
std::optional<gl::Region> projectBounds(const ParameterValues& values, const Camera& camera,
                                        Size outputSize) {
    if (values.isOn("walls.follow") || values.isOn("render.aperture") || values.isOn("render.kaleidoscope") ||
        values.isOn("render.mirror") || values.isOn("post.trails") || values.isOn("post.bloom"))
        return {};
    const bool isBox = values.getChoice<BoundsShape>() == BoundsShape::Box;
    const glm::vec3 halfExtents =
        values["walls.size"] *
        (isBox ? glm::vec3(values["walls.width"], 1, values["walls.depth"]) : glm::vec3(1));
    glm::vec2 projectedExtent{};
    for (unsigned corner = 0; corner < 8; ++corner) {
        const glm::vec3 signs = 2.0F * glm::vec3(glm::uvec3(corner, corner >> 1U, corner >> 2U) & 1U) - 1.0F;
        const glm::vec3 view = camera.getViewFromWorld() * glm::vec4(signs * halfExtents, 1);
        if (view.z > -0.01F) return {};
        projectedExtent =
            glm::max(projectedExtent,
                     glm::abs(glm::vec2(view) / view.z) * camera.getFocalLengthPixels(outputSize) + 2.0F);
    }
    const glm::ivec2 margin =
        glm::max(glm::vec2(outputSize.width, outputSize.height) / 2.0F - projectedExtent, 0.0F);
    if (margin == glm::ivec2(0)) return {};
    return gl::Region{
        margin.x, margin.y, {outputSize.width - 2 * margin.x, outputSize.height - 2 * margin.y}};
}

}  // namespace

PointRenderer::PointRenderer(RendererChoice choice, Size outputSize)
    : rasterizer_(makePointRasterizer(choice, outputSize)), programs_(rasterizer_->getStages()) {
    resize(outputSize);
}

void PointRenderer::resize(Size outputSize) {
    outputSize_ = outputSize;
    rasterizer_->resize(outputSize);
}

void PointRenderer::prepare(Simulation& simulation, const PresetInstance& instance) {
    warmUp(programs_.useVariant(instance), simulation, instance);
}

void PointRenderer::prepareUberShader(Simulation& simulation, const PresetInstance& instance) {
    programs_.prepareUberShader();
    warmUp(programs_.useUberShader(instance), simulation, instance);
}

// Drivers finish compiling at the first draw, and some only if it covers a pixel.
void PointRenderer::warmUp(const gl::Program& program, Simulation& simulation,
                           const PresetInstance& instance) {
    rasterizer_->clear({1, 1});
    const FrameView view{.simulation = simulation, .camera = {.distance = 1000}, .drawnFraction = 0};
    program.setUniform("projection", glm::vec4(0, 0, 0.5F, 0.5F));
    rasterizer_->draw(appearance_.setUniforms(program, view, {.instance = instance, .end = 1}, 0));
}

HdrImage PointRenderer::render(const FrameView& view, const PresetTransition& transition) {
    const Size rasterSize = computeRasterSize(outputSize_, transition.getBlendedValue("render.point_size"));
    // The fill zoom spreads the radiance over more pixels.
    const float side = getShorterSide(rasterSize) * computeFillZoom(transition, outputSize_);
    const float totalRadiance = kUniformRadiance * side * side;
    const std::optional<gl::Region> viewport =
        transition.getSlots().size() == 1 && rasterSize == outputSize_
            ? projectBounds(transition.getNewestInstance().getValues(), view.camera, rasterSize)
            : std::nullopt;
    const Size imageSize = viewport ? viewport->size : rasterSize;

    rasterizer_->clear(imageSize);
    for (std::size_t slotIndex = 0; slotIndex < transition.getSlots().size(); ++slotIndex) {
        const TransitionSlot& slot = transition.getSlots()[slotIndex];
        if (slot.instance.hasInstances()) continue;
        const gl::Program& program = programs_.useVariant(slot.instance);
        const ParticleRange range = appearance_.setUniforms(program, view, slot, slotIndex);
        program.setUniform("projection", glm::vec4(view.camera.getFocalLengthPixels(rasterSize), 0,
                                                   glm::vec2(imageSize.width, imageSize.height) / 2.0F));
        program.setUniform("particleRadiance", totalRadiance * slot.instance.getValues()["render.exposure"] /
                                                   static_cast<float>(range.count));
        rasterizer_->draw(range);
    }
    HdrImage image = rasterizer_->finish();
    image.viewport = viewport;
    return image;
}

}  // namespace orbitone
