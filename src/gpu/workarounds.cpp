#include "gpu/workarounds.hpp"

#include <utility>

#include "gpu/capabilities.hpp"

namespace orbitone::gl {
namespace {

const Workarounds*& getOverride() {
    static const Workarounds* workarounds = nullptr;
    return workarounds;
}

}  // namespace

Workarounds selectWorkarounds(std::string_view rendererName) {
    const bool isLlvmpipe = rendererName.starts_with("llvmpipe");
    return {.forwardUniformsAsVaryings = isLlvmpipe,
            .sampleInsteadOfTexelFetch = isLlvmpipe,
            .splatCulledParticles = isLlvmpipe,
            .useClearBufferSubData = isLlvmpipe,
            .useFloatBloomTargets = isLlvmpipe,
            .padVertexTextures = isLlvmpipe,
            .preallocateSnapshots = isLlvmpipe,
            .convertBeforeWindowBlit = isLlvmpipe,
            .finishBeforePresent = isLlvmpipe,
            .redrawOnlyDirtyTiles = isLlvmpipe};
}

Workarounds getWorkarounds() {
    return getOverride() != nullptr ? *getOverride() : selectWorkarounds(getCapabilities().rendererName);
}

std::string makeWorkaroundDefines() {
    const Workarounds workarounds = getWorkarounds();
    std::string defines;
    if (workarounds.sampleInsteadOfTexelFetch)
        defines += "#define WORKAROUND_SAMPLE_INSTEAD_OF_TEXEL_FETCH\n";
    if (workarounds.splatCulledParticles) defines += "#define WORKAROUND_SPLAT_CULLED_PARTICLES\n";
    return defines;
}

ScopedWorkarounds::ScopedWorkarounds(const Workarounds& workarounds)
    : workarounds_(workarounds), previous_(std::exchange(getOverride(), &workarounds_)) {}

ScopedWorkarounds::~ScopedWorkarounds() { getOverride() = previous_; }

}  // namespace orbitone::gl
