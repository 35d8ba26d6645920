#pragma once

#include "gpu/pass.hpp"
#include "render/appearance.hpp"

namespace orbitone {

/// The sun and its shadow map, the point lights and the ambient light. Use it on the GL thread only.
class Lighting {
public:
    Lighting();

    /// Reads the lights from `values`, for all passes of one frame.
    void update(const ParameterValues& values, const Palette::Table& palette, glm::vec3 eye);

    [[nodiscard]] bool castsShadows() const { return shadowRadius_ > 0; }
    [[nodiscard]] const glm::mat4& getShadowFromWorld() const { return shadowFromWorld_; }
    void beginShadowPass() const;

    /// Sets the uniforms of shaders/render/instances/lighting.glsl.
    void setUniforms(const gl::Program& program) const;

private:
    gl::Texture shadowMap_;
    gl::Framebuffer framebuffer_;
    glm::mat4 shadowFromWorld_{1};
    glm::vec4 eye_{};
    glm::vec4 sunDirection_{};
    float shadowRadius_ = 0;
    std::array<glm::vec4, kLampCount> lampPositions_{};
    std::array<glm::vec4, kLampCount> lampIntensities_{};
};

}  // namespace orbitone
