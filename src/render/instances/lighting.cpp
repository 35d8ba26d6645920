#include "render/instances/lighting.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace orbitone {
namespace {

constexpr int kShadowMapSize = 2048;

}  // namespace

Lighting::Lighting()
    : shadowMap_(gl::makeTexture({kShadowMapSize, kShadowMapSize}, GL_DEPTH_COMPONENT32F)),
      framebuffer_(gl::makeFramebuffer({}, &shadowMap_)) {
    shadowMap_.bind();
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
}

void Lighting::update(const ParameterValues& values, const Palette::Table& palette, glm::vec3 eye) {
    const glm::mat4 sunFromWorld =
        Camera{.angles = glm::radians(glm::vec3(values["sun.bearing"], values["sun.height"], 0)),
               .distance = 0}
            .getViewFromWorld();
    shadowRadius_ = values["sun.reach"];
    const float halfExtent = std::max(shadowRadius_, 0.01F);
    shadowFromWorld_ =
        glm::ortho(-halfExtent, halfExtent, -halfExtent, halfExtent, -2 * halfExtent, 2 * halfExtent) *
        sunFromWorld;
    sunDirection_ = {glm::vec3(glm::transpose(sunFromWorld)[2]), values["sun.strength"]};
    eye_ = {eye, values["sun.ambient"]};
    for (int lampIndex = 0; lampIndex < kLampCount; ++lampIndex) {
        const glm::vec4 color = Palette::sampleTable(palette, values.at("lamp.colour", lampIndex));
        lampPositions_[static_cast<std::size_t>(lampIndex)] = {values.at("lamp.x", lampIndex),
                                                               values.at("lamp.y", lampIndex),
                                                               values.at("lamp.z", lampIndex), 0};
        lampIntensities_[static_cast<std::size_t>(lampIndex)] =
            color * color * values.at("lamp.strength", lampIndex);
    }
}

void Lighting::beginShadowPass() const {
    gl::beginPass(framebuffer_, kShadowMapSize, {0, kShadowMapSize}, gl::BlendMode::Replace,
                  gl::DepthMode::TestAndWrite);
    glClear(GL_DEPTH_BUFFER_BIT);
}

void Lighting::setUniforms(const gl::Program& program) const {
    program.setUniform("eye", eye_);
    program.setUniform("sunDirection", sunDirection_);
    program.setUniform("lampPositions", lampPositions_);
    program.setUniform("lampIntensities", lampIntensities_);
    program.setUniform("shadowMap", shadowMap_);
    program.setUniform("shadowFromWorld", shadowFromWorld_);
    program.setUniform("shadowTexelSize", 2 * shadowRadius_ / kShadowMapSize);
}

}  // namespace orbitone
