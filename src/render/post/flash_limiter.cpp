#include "render/post/flash_limiter.hpp"

namespace orbitone {
namespace {

constexpr Size kTileGridSize{32, 18};  // as in shaders/render/post/flash.glsl
constexpr Size kCellGridSize{4 * kTileGridSize.width, 4 * kTileGridSize.height};
constexpr Size kHistorySize{kTileGridSize.width, 3 * kTileGridSize.height};  // a block of rows per metric

gl::RenderTarget makeTileTarget() { return {kTileGridSize, GL_RGBA32F, gl::kRectangleTexture}; }
gl::Texture makeHistoryTexture() { return gl::makeTexture(kHistorySize, GL_RGBA32F, gl::kRectangleTexture); }

void drawBlendedTiles() { glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(6 * kTileGridSize.getArea())); }

}  // namespace

FlashLimiter::FlashHistory::FlashHistory()
    : textures{makeHistoryTexture(), makeHistoryTexture()}, framebuffer(gl::makeFramebuffer(textures)) {}

FlashLimiter::FlashLimiter(Size outputSize, GLenum format)
    : format_(format),
      cells_(kCellGridSize, GL_RGBA32F, gl::kRectangleTexture),
      candidateTiles_(makeTileTarget()),
      displayedTiles_(makeTileTarget()),
      flashMask_(makeTileTarget()),
      blendWeights_(makeTileTarget()) {
    resize(outputSize);
}

void FlashLimiter::warmUp() {
    gl::beginPass(blendWeights_);
    gl::clearColor(1);
    blendFrames(frames_->input, frames_->displayed, frames_->blended);
    measureTiles(measureBlendedProgram_, drawBlendedTiles);
}

void FlashLimiter::resize(Size outputSize) {
    Frames resized{{outputSize, format_}, {outputSize, format_}, {outputSize, format_}};
    // The next frame may be blended with the previous one, which must therefore be preserved.
    if (frames_) gl::blitTarget(frames_->displayed, resized.displayed);
    frames_ = std::move(resized);
}

const gl::RenderTarget& FlashLimiter::apply(const FlashLimiterOptions& options) {
    auto& [input, displayed, blended] = *frames_;
    measureTiles(measureProgram_, gl::drawFullscreenTriangle);
    detectFlashes(options);
    glBeginConditionalRender(anyBlendQuery_.getId(), GL_QUERY_WAIT);
    blendFrames(input, displayed, blended);
    blendFrames(blended, blended,
                input);  // copies the blended tiles back, since a pass cannot sample its own target
    measureTiles(measureBlendedProgram_, drawBlendedTiles);
    glEndConditionalRender();
    std::swap(candidateTiles_, displayedTiles_);
    updateHistory(options.deltaTime);
    std::swap(input, displayed);
    return displayed;
}

bool FlashLimiter::isLimiting() const {
    GLint anySamplesPassed = 0;
    glGetQueryObjectiv(anyBlendQuery_.getId(), GL_QUERY_RESULT, &anySamplesPassed);
    return anySamplesPassed != 0;
}

void FlashLimiter::measureTiles(const gl::Program& program, void (*draw)()) {
    program.use();
    program.setUniform("frame", frames_->input.texture);
    program.setUniform("blendWeights", blendWeights_.texture);
    gl::beginPass(cells_);
    draw();

    meanProgram_.use();
    meanProgram_.setUniform("cells", cells_.texture);
    gl::beginPass(candidateTiles_);
    gl::drawFullscreenTriangle();
}

void FlashLimiter::detectFlashes(const FlashLimiterOptions& options) {
    setHistoryUniforms(detectProgram_, options.deltaTime);
    detectProgram_.setUniform("candidateTiles", candidateTiles_.texture);
    gl::beginPass(flashMask_);
    gl::drawFullscreenTriangle();

    areaProgram_.use();
    areaProgram_.setUniform("flashMask", flashMask_.texture);
    gl::beginPass(blendWeights_);
    gl::clearColor();
    glBeginQuery(GL_ANY_SAMPLES_PASSED, anyBlendQuery_.getId());
    if (!options.isBlackout) gl::drawFullscreenTriangle();
    glEndQuery(GL_ANY_SAMPLES_PASSED);
}

void FlashLimiter::blendFrames(const gl::RenderTarget& frame, const gl::RenderTarget& previous,
                               const gl::RenderTarget& destination) {
    blendProgram_.use();
    blendProgram_.setUniform("frame", frame.texture);
    blendProgram_.setUniform("previousFrame", previous.texture);
    blendProgram_.setUniform("blendWeights", blendWeights_.texture);
    gl::beginPass(destination);
    drawBlendedTiles();
}

void FlashLimiter::updateHistory(Seconds deltaTime) {
    setHistoryUniforms(historyProgram_, deltaTime);
    gl::beginPass(nextHistory_.framebuffer, kHistorySize.width, {0, kHistorySize.height});
    gl::drawFullscreenTriangle();
    std::swap(history_, nextHistory_);
}

void FlashLimiter::setHistoryUniforms(const gl::Program& program, Seconds deltaTime) const {
    program.use();
    program.setUniform("trends", history_.textures[0]);
    program.setUniform("olderTransitions", history_.textures[1]);
    program.setUniform("displayedTiles", displayedTiles_.texture);
    program.setUniform("deltaSeconds", static_cast<float>(deltaTime.count()));
}

}  // namespace orbitone
