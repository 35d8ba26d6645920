#include "runner/run_options.hpp"

#include <algorithm>

#include "params/particle_count.hpp"

namespace orbitone {

EngineSettings makeEngineSettings(const RunOptions& options, const std::vector<PresetPtr>& setList, Size size,
                                  PixelFormat pixelFormat) {
    int maxParticleCount = 1;
    for (const PresetPtr& preset : setList)
        maxParticleCount = std::max(maxParticleCount, preset->particleCount.value_or(kDefaultParticleCount));
    return {.particleCount = options.particleCount.value_or(maxParticleCount),
            .size = size,
            .seed = options.seed.value_or(1),
            .renderer = options.renderer.value_or(RendererChoice::Auto),
            .isTransparent = pixelFormat.hasAlpha,
            .is16Bit = pixelFormat.is16Bit};
}

}  // namespace orbitone
