#include "render/post/bloom.hpp"

#include <cmath>

#include "gpu/workarounds.hpp"

namespace orbitone {
namespace {

constexpr int kMinLevelSide = 10;
constexpr float kFireflyThreshold = 12;

Size halveSize(Size size) { return {(size.width + 1) / 2, (size.height + 1) / 2}; }
int getShorterLength(Size size) { return std::min(size.width, size.height); }
glm::vec2 getTexelSize(Size size) { return 1.0F / glm::vec2(size.width, size.height); }

/// Depends on the level's resolution and not its index, so that the bloom radius scales with the output size.
float computeLevelWeight(Size level, float spread) {
    const float octavesFromPeak =
        std::log2(static_cast<float>(getShorterLength(level))) - std::lerp(7.0F, 3.5F, spread);
    return std::exp(-octavesFromPeak * octavesFromPeak / 5);
}

}  // namespace

void Bloom::resize(Size outputSize) {
    const GLenum format = gl::getWorkarounds().useFloatBloomTargets ? GL_RGBA32F : GL_RGBA16F;
    levels_.clear();
    for (Size size = halveSize(halveSize(outputSize));
         levels_.size() < 2 || getShorterLength(size) * 2 > kMinLevelSide; size = halveSize(size)) {
        levels_.push_back({{size, format, gl::kRectangleTexture}, {size, format, gl::kRectangleTexture}});
    }
}

const gl::Texture& Bloom::render(const gl::Texture& source, const BloomOptions& options) {
    const auto [amount, spread] = options;
    downsampleProgram_.use();
    float totalWeight = 0;
    const gl::Texture* finer = &source;
    for (const Level& level : levels_) {
        const bool isFirst = finer == &source;
        downsampleProgram_.setUniform("source", *finer, gl::SamplerMode::Linear);
        downsampleProgram_.setUniform("sampleOffset",
                                      getTexelSize(level.downsampled.size) * (isFirst ? 0.25F : 0.4F));
        downsampleProgram_.setUniform("compression", isFirst ? 1 / kFireflyThreshold : 0);
        gl::beginPass(level.downsampled);
        gl::drawFullscreenTriangle();
        finer = &level.downsampled.texture;
        totalWeight += computeLevelWeight(level.downsampled.size, spread);
    }

    upsampleProgram_.use();
    const gl::RenderTarget* coarser = &levels_.back().downsampled;
    float coarserWeight = amount * computeLevelWeight(coarser->size, spread) / totalWeight;
    for (auto level = levels_.rbegin() + 1; level != levels_.rend(); ++level) {
        upsampleProgram_.setUniform("level", level->downsampled.texture);
        upsampleProgram_.setUniform("coarserSum", coarser->texture, gl::SamplerMode::Linear);
        upsampleProgram_.setUniform("sampleOffset", getTexelSize(coarser->size) * 0.5F);
        upsampleProgram_.setUniform(
            "weights", glm::vec2(amount * computeLevelWeight(level->upsampled.size, spread) / totalWeight,
                                 coarserWeight));
        gl::beginPass(level->upsampled);
        gl::drawFullscreenTriangle();
        coarser = &level->upsampled;
        coarserWeight = 1;
    }
    return coarser->texture;
}

}  // namespace orbitone
