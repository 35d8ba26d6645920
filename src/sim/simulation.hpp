#pragma once

#include "gpu/pass.hpp"
#include "gpu/shader_variant_cache.hpp"
#include "gpu/upload_cache.hpp"
#include "scene/snapshot.hpp"

namespace orbitone {

/// The particles of one preset in one pass: those in `rows` with an index below `count`.
struct ParticleRange {
    int count = 0;
    int columnCount = 0;
    gl::RowRange rows;

    [[nodiscard]] int getTexelCount() const { return columnCount * rows.getCount(); }
};

/// The simulation's camera-dependent inputs, in world space.
struct ViewUniforms {
    glm::vec3 eye{};
    glm::vec3 forward{};
    std::vector<glm::vec4> pointerAttractors;  // the mouse and dropped attractors; w: strength
};

/// Particle state in a ping-pong pair of three float textures, advanced by a fullscreen fragment pass.
/// Not thread-safe: use it on the thread whose GL context is current.
class Simulation {
public:
    /// Position and age; velocity and glow; acceleration and its smoothed magnitude.
    static constexpr std::size_t kStateTextureCount = 3;
    static constexpr std::size_t kBytesPerParticle = 2 * kStateTextureCount * sizeof(glm::vec4);

    /// A preset that requests fewer than `particleCount` uses only that many.
    Simulation(int particleCount, std::uint32_t seed);

    /// Compiles and uploads what `instance` needs, so that it starts without a stall. Changes no particle.
    void prepare(const PresetInstance& instance);
    void prepareUberShader(const PresetInstance& instance);
    void prepareResize(const PresetInstance& instance);

    /// Respawns every particle at its emitter.
    void restart(const PresetInstance& instance, const ViewUniforms& view);
    /// Advances `fraction` of the particles by one tick.
    void step(const LayerState& layer, const Signals& signals, const ViewUniforms& view, float fraction);

    /// Changes the particle count. Remaining particles keep their state, and new ones start as copies of
    /// them. Throws Error, with no change, if the allocation fails.
    void resize(const PresetTransition& transition, int particleCount);

    [[nodiscard]] SimulationState getState() const;
    void copyStateTexture(std::size_t textureIndex, const gl::Texture& destination) const;
    /// Makes the next step copy the particles that it does not update. They then depend only on getTexture(),
    /// and not on the back buffer, which a snapshot omits.
    void synchronizeIdleParticles() { areIdleParticlesStale_ = true; }
    /// Adopts `state` and its texture layout, cropped to the columns that getParticleCount() needs, with
    /// every particle at its emitter. The caller then uploads to getTexture() and calls resize().
    void beginRestore(const PresetInstance& instance, const SimulationState& state);

    auto& getStepPrograms(this auto& self) { return self.stepPrograms_; }

    /// Sets the uniforms of shaders/sim/particle.glsl and bounds.glsl.
    void bindState(const gl::Program& program, const PresetInstance& instance, const ParticleRange& range);

    [[nodiscard]] int getParticleCount() const { return particleCount_; }
    [[nodiscard]] Size getSize() const { return size_; }
    /// `fraction` scales the particle count, for adaptive quality.
    [[nodiscard]] ParticleRange getRange(const TransitionSlot& slot, float fraction) const;
    /// Reads back the positions and ages of a few hundred particles across `range`. Blocks on the GPU.
    [[nodiscard]] std::vector<glm::vec4> readPositionSample(const ParticleRange& range) const;
    [[nodiscard]] const gl::Texture& getTexture(std::size_t textureIndex) const {
        return current_.textures.at(textureIndex);
    }

private:
    struct StateBuffer {
        explicit StateBuffer(Size size);

        std::array<gl::Texture, kStateTextureCount> textures;
        gl::Framebuffer framebuffer;
    };

    struct ImageTexture {
        explicit ImageTexture(const ImagePoints& image);

        gl::Texture texture;
    };

    void runPass(const gl::Program& program, const PresetInstance& instance, const ParticleRange& range,
                 bool isRepelling = false);
    void resample(const PresetInstance& instance, const ParticleRange& range, int sourceCount,
                  int sourceHeight);
    void copyParticles(const gl::Region& region) const;
    void uploadAudio() const;
    void setAudioSignals(const Signals& signals);
    void setViewUniforms(const ViewUniforms& view);
    const gl::Texture& getImageTexture(const PresetInstance& instance);

    int particleCount_;
    Size size_;
    std::uint32_t seed_;
    bool areIdleParticlesStale_ = false;
    std::uint32_t stepCount_ = 0;
    StateBuffer current_;
    StateBuffer next_;
    ShaderVariantCache stepPrograms_{gl::makeFullscreenStages("sim/step.frag")};
    ShaderVariantCache initializePrograms_{gl::makeFullscreenStages("sim/initialize.frag")};
    ShaderVariantCache resamplePrograms_{gl::makeFullscreenStages("sim/resample.frag")};
    decltype(SimulationState::audioTexels) audioTexels_{};
    gl::Texture audioTexture_;
    gl::Texture pointerAttractorTexture_;
    ViewUniforms view_;
    UploadCache<ImagePoints, ImageTexture> images_;
};

}  // namespace orbitone
