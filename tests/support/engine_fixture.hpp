#pragma once

#include "core/tick.hpp"
#include "engine/engine.hpp"
#include "gpu/capabilities.hpp"
#include "gpu/context.hpp"
#include "gpu/headless_context.hpp"
#include "gpu/workarounds.hpp"
#include "support/presets.hpp"

namespace orbitone {

/// Static and white, with a tone curve that is a square root at low radiance.
inline const std::string kPlainSettings =
    "emit.life_max=0 colour.palette=#fff post.dither=0 post.toe=0 safety.flash_limit=false ";

/// Creates the process's GL context at the first call.
inline void ensureGlContext() { static const gl::HeadlessContext kContext; }

/// A frame with components from 0 to 1, bottom row first.
struct CapturedFrame {
    Size size;
    std::vector<glm::vec4> pixels;

    [[nodiscard]] glm::vec4 at(glm::ivec2 pixel) const { return pixels.at(pixel.y * size.width + pixel.x); }

    /// The mean of the squared components, which approximates the radiance of a dim image.
    [[nodiscard]] glm::vec3 computeMeanRadiance() const {
        glm::dvec3 sum{};
        for (const glm::vec4& pixel : pixels) sum += glm::dvec3(pixel * pixel);
        return sum / static_cast<double>(pixels.size());
    }

    [[nodiscard]] std::vector<glm::vec2> findLitPixels(float threshold = 0.05F) const {
        std::vector<glm::vec2> lit;
        for (int index = 0; index < std::ssize(pixels); ++index) {
            if (pixels[index].r + pixels[index].g + pixels[index].b > threshold)
                lit.emplace_back(index % size.width, index / size.width);
        }
        return lit;
    }

    /// In 8-bit levels.
    [[nodiscard]] float computeMaxDifference(const CapturedFrame& other) const {
        float maxDifference = 0;
        for (std::size_t index = 0; index < pixels.size(); ++index) {
            const glm::vec4 difference = glm::abs(pixels[index] - other.pixels[index]);
            maxDifference = std::max({maxDifference, difference.r, difference.g, difference.b});
        }
        return std::round(255 * maxDifference);
    }
};

inline std::vector<glm::vec4> readTexels(const gl::Texture& texture, Size size) {
    std::vector<glm::vec4> texels(size.getArea());
    texture.bind();
    glGetTexImage(texture.getTarget(), 0, GL_RGBA, GL_FLOAT, texels.data());
    gl::checkErrors("reading a texture in a test");
    return texels;
}

/// An engine on the real driver, with a tick counter.
class EngineFixture {
public:
    static constexpr Size kSize{160, 90};

    EngineFixture(const std::vector<PresetPtr>& setList, const EngineSettings& settings)
        : engine(withGlContext(settings), setList) {}
    EngineFixture(SceneState scene, const EngineSettings& settings)
        : engine(withGlContext(settings), std::move(scene)) {}
    explicit EngineFixture(const std::string& settings, int particleCount = 1024, Size size = kSize)
        : EngineFixture({makePresetWith(settings)}, {.particleCount = particleCount, .size = size}) {}

    void tick(const TickInput& input = {}, TrailMode trailMode = TrailMode::Draw) {
        engine.accumulateTrails();
        engine.tick(input, trailMode);
        ++tickCount;
    }
    EngineFixture& runTicks(int count) {
        for (; count > 0; --count) tick();
        return *this;
    }

    CapturedFrame captureFrame(double ticksAgo = 0) {
        const gl::RenderTarget& frame = engine.render((tickCount - ticksAgo) * kTickDuration);
        return {frame.size, readTexels(frame.texture, frame.size)};
    }

    [[nodiscard]] std::vector<glm::vec4> readPositions(LayerId layerId = 0) const {
        return readState(0, layerId);
    }
    [[nodiscard]] std::vector<glm::vec4> readVelocities() const { return readState(1); }
    [[nodiscard]] std::vector<glm::vec4> readAccelerations() const { return readState(2); }

    /// Overwrites the particles' positions and ages, in row-major order.
    void writePositions(const std::vector<glm::vec4>& positions) const {
        const Simulation& simulation = engine.getLayer().getSimulation();
        gl::uploadTexels(simulation.getTexture(0), simulation.getSize(), positions.data());
    }

    [[nodiscard]] glm::ivec2 projectToPixel(glm::vec3 world) const {
        const Size size = engine.getSize();
        const Camera& camera = engine.getLayer().getCamera();
        const glm::vec3 view = camera.getViewFromWorld() * glm::vec4(world, 1);
        return glm::vec2(view) / -view.z * camera.getFocalLengthPixels(size) +
               glm::vec2(size.width, size.height) / 2.0F;
    }

    Engine engine;
    int tickCount = 0;

private:
    static EngineSettings withGlContext(const EngineSettings& settings) {
        ensureGlContext();
        return settings;
    }
    [[nodiscard]] std::vector<glm::vec4> readState(std::size_t textureIndex, LayerId layerId = 0) const {
        const Simulation& simulation = engine.getLayer(layerId).getSimulation();
        return readTexels(simulation.getTexture(textureIndex), simulation.getSize());
    }
};

}  // namespace orbitone
