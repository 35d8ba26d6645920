#include "render/instances/instance_renderer.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "render/instances/instance_budget.hpp"

namespace orbitone {
namespace {

constexpr float kNearPlane = 0.05F;
constexpr float kFarPlane = 200;
constexpr float kUnboundedSize = 1e30F;
/// A mesh that spans fewer pixels than a threshold uses the next coarser level of detail.
constexpr std::array<float, AnimatedMesh::kLevelCount + 1> kLevelPixels{
    kUnboundedSize, AnimatedMesh::kLevelThresholdPixels[0], AnimatedMesh::kLevelThresholdPixels[1], 0};

ParticleType getParticleType(const TransitionSlot& slot) {
    return slot.instance.getValues().getChoice<ParticleType>();
}

glm::vec2 computeTanHalfFov(const Camera& camera, Size outputSize) {
    return glm::vec2(outputSize.width, outputSize.height) / (2 * camera.getFocalLengthPixels(outputSize));
}

}  // namespace

InstanceRenderer::Attachments::Attachments(Size outputSize)
    : color(outputSize, GL_RGBA16F, gl::kRectangleTexture),
      depth(gl::makeTexture(outputSize, GL_DEPTH_COMPONENT32F, gl::kRectangleTexture)),
      framebuffer(gl::makeFramebuffer({&color.texture, 1}, &depth)) {}

InstanceRenderer::SolidPrograms::SolidPrograms(std::string_view vertexShader, std::string_view fragmentShader,
                                               const std::string& preamble)
    : color({vertexShader, fragmentShader}, preamble),
      shadow({vertexShader, fragmentShader}, preamble + "#define SHADOW") {}

void InstanceRenderer::resize(Size outputSize) { attachments_.emplace(outputSize); }

HdrImage InstanceRenderer::render(const FrameView& view, std::span<const TransitionSlot> slots) {
    drawSlots(getTarget().size, view, slots);
    return HdrImage::fromTarget(getTarget());
}

void InstanceRenderer::prepare(const FrameView& view, const PresetInstance& instance) {
    const TransitionSlot slot{.instance = instance, .end = 1};
    isPreparing_ = true;
    drawSlots({1, 1}, {.simulation = view.simulation, .camera = view.camera, .drawnFraction = 0}, {&slot, 1});
    isPreparing_ = false;
}

// Drivers finish compiling at the first draw, so while preparing even an empty list is drawn.
GLsizei InstanceRenderer::bindInstances(const InstanceList& list) const {
    const GLsizei count = list.bind();
    return isPreparing_ ? 1 : count;
}

void InstanceRenderer::drawSlots(Size size, const FrameView& view, std::span<const TransitionSlot> slots) {
    // The lighting comes from the slot with the most instances.
    const TransitionSlot& dominant = *std::ranges::max_element(slots, {}, [](const TransitionSlot& slot) {
        return slot.instance.hasInstances() ? slot.getWeight() : -1;
    });
    const ParameterValues& values = dominant.instance.getValues();
    const Palette::Table& palette =
        appearance_.updatePalette(dominant.instance, static_cast<std::size_t>(&dominant - slots.data()));
    lighting_.update(values, palette, view.camera.getPosition());

    std::vector<DrawList> solids;
    std::vector<DrawList> sprites;
    float floorOpacity = 0;
    for (std::size_t slotIndex = 0; slotIndex < slots.size(); ++slotIndex) {
        const TransitionSlot& slot = slots[slotIndex];
        if (!slot.instance.hasInstances()) continue;
        (getParticleType(slot) == ParticleType::Sprite ? sprites : solids)
            .push_back(buildDrawList(view, slot, slotIndex));
        if (slot.instance.getValues().isOn("floor.radius")) floorOpacity += slot.getWeight();
    }
    const bool hasFloor = values.isOn("floor.radius");
    if (lighting_.castsShadows() && (hasFloor || !solids.empty())) {
        lighting_.beginShadowPass();
        for (const DrawList& drawList : solids)
            drawSolids(drawList, lighting_.getShadowFromWorld(), MeshPass::Shadow);
    }

    const glm::vec2 nearHalfSize = kNearPlane * computeTanHalfFov(view.camera, getTarget().size);
    const glm::mat4 clipFromWorld = glm::frustum(-nearHalfSize.x, nearHalfSize.x, -nearHalfSize.y,
                                                 nearHalfSize.y, kNearPlane, kFarPlane) *
                                    view.camera.getViewFromWorld();
    const auto beginColorPass = [&](gl::BlendMode blend, gl::DepthMode depth) {
        gl::beginPass(attachments_->framebuffer, size.width, {0, size.height}, blend, depth);
    };
    beginColorPass(gl::BlendMode::Replace, gl::DepthMode::TestAndWrite);
    glClear(GL_DEPTH_BUFFER_BIT);
    for (const DrawList& drawList : solids) drawSolids(drawList, clipFromWorld, MeshPass::Opaque);
    beginColorPass(gl::BlendMode::Over, gl::DepthMode::TestAndWrite);
    if (hasFloor) drawFloor(values, palette, floorOpacity, clipFromWorld);
    beginColorPass(gl::BlendMode::Over, gl::DepthMode::Test);
    for (const DrawList& drawList : solids) {
        if (hasTranslucentMesh(drawList.slot)) drawSolids(drawList, clipFromWorld, MeshPass::Translucent);
    }
    for (const DrawList& drawList : sprites) drawSprites(drawList, clipFromWorld);
    glBindVertexArray(emptyVertexArray_.getId());
}

InstanceRenderer::DrawList InstanceRenderer::buildDrawList(const FrameView& view, const TransitionSlot& slot,
                                                           std::size_t slotIndex) {
    const ParameterValues& values = slot.instance.getValues();
    const bool isSorted = getParticleType(slot) == ParticleType::Mesh ||
                          (getParticleType(slot) == ParticleType::Sprite &&
                           values.getChoice<SpriteBlend>() == SpriteBlend::Alpha);
    glBindVertexArray(emptyVertexArray_.getId());
    if (isSorted)
        depthSort_.sort(appearance_, view, slot, slotIndex,
                        getParticleType(slot) == ParticleType::Sprite || hasTranslucentMesh(slot));

    const gl::Program& program = listPrograms_.useUberShader(slot.instance);
    const ParticleRange range = appearance_.setUniforms(program, view, slot, slotIndex);
    depthSort_.setUniforms(program, isSorted);
    lighting_.setUniforms(program);
    program.setUniform("countScale",
                       computeCountScale(values, view.simulation.getRange(slot, view.qualityScale).count));
    program.setUniform("tanHalfFov", computeTanHalfFov(view.camera, getTarget().size));
    gl::beginPass(getTarget());
    const bool hasLevels = getParticleType(slot) == ParticleType::Mesh && values.isOn("body.culling");
    const std::span<InstanceList> lists =
        std::span(lists_.at(slotIndex)).first(hasLevels ? AnimatedMesh::kLevelCount : 1);
    for (std::size_t level = 0; level < lists.size(); ++level) {
        const glm::vec2 pixels{hasLevels ? kLevelPixels[level + 1] : 0, kLevelPixels[level]};
        program.setUniform("sizeRange", pixels / view.camera.getFocalLengthPixels(getTarget().size));
        lists[level].capture(range.getTexelCount());
    }
    return {slot, lists};
}

const GpuMesh& InstanceRenderer::getMesh(const PresetInstance& instance) {
    return meshes_[instance.getPreset()->mesh
                       ? instance.getPreset()->mesh
                       : getBuiltInMesh(instance.getValues().getChoice<BuiltInMesh>())];
}

bool InstanceRenderer::hasTranslucentMesh(const TransitionSlot& slot) {
    return getParticleType(slot) == ParticleType::Mesh && getMesh(slot.instance).isTranslucent();
}

void InstanceRenderer::drawSolids(const DrawList& drawList, const glm::mat4& clipFromWorld, MeshPass pass) {
    const bool isShadowPass = pass == MeshPass::Shadow;
    const PresetInstance& instance = drawList.slot.instance;
    const ParameterValues& values = instance.getValues();
    const bool isMesh = getParticleType(drawList.slot) == ParticleType::Mesh;
    const SolidPrograms& programs = !isMesh                                   ? ringPrograms_
                                    : getMesh(instance).needsMaterialShader() ? materialPrograms_
                                                                              : meshPrograms_;
    const gl::Program& program = isShadowPass ? programs.shadow : programs.color;
    program.use();
    program.setUniform("clipFromWorld", clipFromWorld);
    program.setUniform("material",
                       glm::vec4(values["body.metallic"], values["body.roughness"], values["body.glow"], 0));
    if (!isShadowPass) lighting_.setUniforms(program);
    if (!isMesh) return glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, bindInstances(drawList.lists.front()));

    // Shadows use the next coarser level of detail.
    const std::size_t levelBias = isShadowPass ? 1 : 0;
    const std::size_t lastLevel = drawList.lists.size() - 1;
    for (std::size_t step = 0; step <= lastLevel; ++step) {
        const std::size_t level = pass == MeshPass::Translucent ? lastLevel - step : step;  // back to front
        getMesh(instance).draw(program, pass, std::min(level + levelBias, lastLevel),
                               bindInstances(drawList.lists[level]));
    }
}

void InstanceRenderer::drawFloor(const ParameterValues& values, const Palette::Table& palette, float opacity,
                                 const glm::mat4& clipFromWorld) const {
    floorProgram_.use();
    lighting_.setUniforms(floorProgram_);
    floorProgram_.setUniform("clipFromWorld", clipFromWorld);
    floorProgram_.setUniform("floorShape", glm::vec4(values["floor.y"], values["floor.radius"], opacity, 0));
    const glm::vec3 color =
        glm::mix(glm::vec4(1), Palette::sampleTable(palette, values["floor.colour"]), values["floor.tint"]);
    floorProgram_.setUniform("floorColor",
                             glm::vec4(values["floor.shade"] * color, values["render.exposure"]));
    glBindVertexArray(emptyVertexArray_.getId());
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void InstanceRenderer::drawSprites(const DrawList& drawList, const glm::mat4& clipFromWorld) {
    const PresetInstance& instance = drawList.slot.instance;
    const auto sprite = instance.getPreset()->sprite
                            ? instance.getPreset()->sprite
                            : getBuiltInSprite(instance.getValues().getChoice<SpriteShape>());
    const gl::Texture& texture = sprites_[sprite].texture;
    spriteProgram_.use();
    spriteProgram_.setUniform("spriteTexture", texture);
    spriteProgram_.setUniform("clipFromWorld", clipFromWorld);
    spriteProgram_.setUniform(
        "alphaScale", instance.getValues().getChoice<SpriteBlend>() == SpriteBlend::Alpha ? 1.0F : 0.0F);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, bindInstances(drawList.lists.front()));
}

}  // namespace orbitone
