#include "offline/subframe_accumulator.hpp"

#include "gpu/pass.hpp"

namespace orbitone {

void SubframeAccumulator::addSubframe(const gl::RenderTarget& subframe, float weight) {
    glBindVertexArray(emptyVertexArray_.getId());
    accumulateProgram_.use();
    accumulateProgram_.setUniform("subframe", subframe.texture);
    accumulateProgram_.setUniform("blockSize", subframe.size.width / accumulation_.size.width);
    accumulateProgram_.setUniform("weight", weight);
    gl::beginPass(accumulation_,
                  std::exchange(isEmpty_, false) ? gl::BlendMode::Replace : gl::BlendMode::Add);
    gl::drawFullscreenTriangle();
}

const gl::RenderTarget& SubframeAccumulator::resolve() {
    isEmpty_ = true;
    resolveProgram_.use();
    resolveProgram_.setUniform("accumulation", accumulation_.texture);
    gl::beginPass(output_);
    gl::drawFullscreenTriangle();
    return output_;
}

}  // namespace orbitone
