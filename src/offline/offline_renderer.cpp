#include "offline/offline_renderer.hpp"

#include <glm/common.hpp>

#include "core/log.hpp"
#include "core/text.hpp"

namespace orbitone {
namespace {

constexpr Seconds kFlashMemory = 2s;  // the limiter's state resets after this long without limiting

}  // namespace

OfflineRenderer::OfflineRenderer(const RenderOptions& options, RenderSource& source, Clip clip)
    : source_(source),
      clip_(clip),
      subframeCount_(options.subframeCount),
      shutterFraction_(options.shutterDegrees / 360.0),
      playhead_{source.createPlayer()} {
    if (subframeCount_ > 1 || options.supersampleFactor > 1 || clip.crossfadeFrameCount > 0)
        accumulator_.emplace(source.getSize(), options.output.pixelFormat.is16Bit ? GL_RGBA16 : GL_RGBA8);
}

void OfflineRenderer::seek(std::int64_t frameIndex) {
    pollFlashLimiter();
    seekPlayhead(playhead_, clip_.firstFrame + frameIndex);
    if (frameIndex >= clip_.crossfadeFrameCount) return;
    if (!loopTailPlayhead_.player) loopTailPlayhead_.player = source_.createPlayer();
    seekPlayhead(loopTailPlayhead_, clip_.firstFrame + clip_.frameCount + frameIndex);
}

// The flash limiter's state depends on earlier frames. Multiplies `prerollFrameCount` by 4 until the preroll
// contains kFlashMemory without limiting, or starts at frame 0.
void OfflineRenderer::seekPlayhead(Playhead& playhead, std::int64_t frameIndex) {
    for (std::int64_t prerollFrameCount = source_.getFrameRate().countFramesIn(kFlashMemory);
         !preroll(playhead, std::max(frameIndex - prerollFrameCount, playhead.nextFrame), frameIndex);
         prerollFrameCount *= 4) {
        playhead = {};
        playhead.player = source_.createPlayer();
    }
}

bool OfflineRenderer::preroll(Playhead& playhead, std::int64_t firstFrame, std::int64_t frameIndex) {
    bool hasConverged = firstFrame == playhead.nextFrame;
    if (!hasConverged || firstFrame == 0) playhead.player->setFirstFrameTime(getSubframeTime(firstFrame, 0));
    std::int64_t firstUnlimitedFrame = firstFrame;
    for (playhead.nextFrame = firstFrame; playhead.nextFrame < frameIndex; ++playhead.nextFrame) {
        for (int subframeIndex = 0; subframeIndex < subframeCount_; ++subframeIndex) {
            playhead.player->renderAt(getSubframeTime(playhead.nextFrame, subframeIndex));
            if (!hasConverged && playhead.player->getRunner().getEngine().isLimiting())
                firstUnlimitedFrame = playhead.nextFrame + 1;
        }
        hasConverged = hasConverged || playhead.nextFrame + 1 - firstUnlimitedFrame >=
                                           source_.getFrameRate().countFramesIn(kFlashMemory);
    }
    return hasConverged;
}

const gl::RenderTarget& OfflineRenderer::renderFrame() {
    if (!accumulator_) {
        const gl::RenderTarget& renderTarget = renderSubframe(playhead_, 0);
        ++playhead_.nextFrame;
        return renderTarget;
    }
    const auto clipFrame = static_cast<float>(playhead_.nextFrame - clip_.firstFrame);
    const float weight = glm::smoothstep(-1.0F, static_cast<float>(clip_.crossfadeFrameCount), clipFrame);
    if (playhead_.nextFrame - clip_.firstFrame < clip_.crossfadeFrameCount) {
        accumulateSubframes(loopTailPlayhead_, 1 - weight);
    } else {
        loopTailPlayhead_ = {};
    }
    accumulateSubframes(playhead_, weight);
    return accumulator_->resolve();
}

void OfflineRenderer::accumulateSubframes(Playhead& playhead, float weight) {
    for (int subframeIndex = 0; subframeIndex < subframeCount_; ++subframeIndex)
        accumulator_->addSubframe(renderSubframe(playhead, subframeIndex),
                                  weight / static_cast<float>(subframeCount_));
    ++playhead.nextFrame;
}

const gl::RenderTarget& OfflineRenderer::renderSubframe(Playhead& playhead, int subframeIndex) {
    pollFlashLimiter();
    if (&playhead == &playhead_) uncheckedFrame_ = playhead_.nextFrame - clip_.firstFrame;
    return playhead.player->renderAt(getSubframeTime(playhead.nextFrame, subframeIndex));
}

// Called as late as possible, since the query blocks on the GPU.
void OfflineRenderer::pollFlashLimiter() {
    const std::optional<std::int64_t> frameIndex = std::exchange(uncheckedFrame_, std::nullopt);
    if (!frameIndex || (!limitedFrames_.empty() && limitedFrames_.back() == *frameIndex)) return;
    if (getRunner().getEngine().isLimiting()) limitedFrames_.push_back(*frameIndex);
}

void OfflineRenderer::reportLimitedFrames() {
    pollFlashLimiter();
    if (limitedFrames_.empty()) return;
    logMessage("the flash limiter changed {} frame(s), from {} (frame {}) to {} (frame {})",
               limitedFrames_.size(),
               formatDuration(source_.getFrameRate().getPresentationTime(limitedFrames_.front())),
               limitedFrames_.front(),
               formatDuration(source_.getFrameRate().getPresentationTime(limitedFrames_.back())),
               limitedFrames_.back());
}

Seconds OfflineRenderer::getSubframeTime(std::int64_t frameIndex, int subframeIndex) const {
    const FrameRate rate = source_.getFrameRate();
    const double offset = shutterFraction_ * ((subframeIndex + 0.5) / subframeCount_ - 0.5);
    return std::max(rate.getPresentationTime(frameIndex) + offset * rate.getPresentationTime(1),
                    Seconds::zero());
}

}  // namespace orbitone
