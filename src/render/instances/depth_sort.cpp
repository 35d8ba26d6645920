#include "render/instances/depth_sort.hpp"

#include <bit>

namespace orbitone {

void DepthSort::sort(Appearance& appearance, const FrameView& view, const TransitionSlot& slot,
                     std::size_t slotIndex, bool isBackToFront) {
    const gl::Program& keyProgram = keyPrograms_.useUberShader(slot.instance);
    const int entryCount = appearance.setUniforms(keyProgram, view, slot, slotIndex).getTexelCount();
    const auto log2Count =
        static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(entryCount, 2) - 1)));
    rowShift_ = (log2Count + 1) / 2;
    const Size size{1 << rowShift_, 1 << (log2Count - rowShift_)};
    if (size.getArea() > current_.size.getArea()) {
        current_ = {size, GL_RG32F, gl::kRectangleTexture};
        next_ = {size, GL_RG32F, gl::kRectangleTexture};
    }
    const auto runPass = [&](const gl::Program& program) {
        setUniforms(program, true);
        gl::beginPass(next_, size);
        gl::drawFullscreenTriangle();
        std::swap(current_, next_);
    };
    keyProgram.setUniform("entryCount", entryCount);
    keyProgram.setUniform("keySign", isBackToFront ? 1.0F : -1.0F);
    runPass(keyProgram);
    stepProgram_.use();
    for (int runLength = 2; runLength <= 1 << log2Count; runLength *= 2) {
        for (int stride = runLength / 2; stride > 0; stride /= 2) {
            stepProgram_.setUniform("runLength", runLength);
            stepProgram_.setUniform("stride", stride);
            runPass(stepProgram_);
        }
    }
}

void DepthSort::setUniforms(const gl::Program& program, bool isSorted) const {
    program.setUniform("sortEntries", current_.texture);
    program.setUniform("sortRowShift", isSorted ? rowShift_ : -1);
}

}  // namespace orbitone
