#pragma once

#include "render/camera.hpp"
#include "sim/simulation.hpp"

namespace orbitone {

/// The camera, time and quality for which particles are rendered.
struct FrameView {
    Simulation& simulation;
    Camera camera;
    float ticksAgo = 0;
    float drawnFraction = 1;  // of the particles to draw
    float qualityScale = 1;   // the factor of `drawnFraction` for which instances compensate by their size
};

/// Sets the uniforms of shaders/render/appearance.glsl, and caches the palette textures. Not thread-safe.
class Appearance {
public:
    /// Returns the particles to draw. `slotIndex` is the index of `slot` in the transition.
    ParticleRange setUniforms(const gl::Program& program, const FrameView& view, const TransitionSlot& slot,
                              std::size_t slotIndex);

    const Palette::Table& updatePalette(const PresetInstance& instance, std::size_t slotIndex);

private:
    struct PaletteCache {
        gl::Texture texture = gl::makeTexture({Palette::kTableSize, 1}, GL_RGBA32F, gl::kRectangleTexture);
        Palette::Table colors{};
        std::optional<std::tuple<Palette, float, float>> key;
    };

    std::array<PaletteCache, PresetTransition::kMaxSlots> palettes_;
};

}  // namespace orbitone
