#pragma once

#include "offline/clip.hpp"
#include "offline/subframe_accumulator.hpp"

namespace orbitone {

/// Renders a clip's frames, with motion blur, supersampling and the loop crossfade. A frame is identical
/// whichever frames were rendered before it. GL thread only.
class OfflineRenderer {
public:
    OfflineRenderer(const RenderOptions& options, RenderSource& source, Clip clip);

    /// Advances to `frameIndex` of the clip, rendering only the frames that it depends on. Forward only.
    void seek(std::int64_t frameIndex);
    /// Renders the current frame and advances by one.
    const gl::RenderTarget& renderFrame();

    /// Logs how many rendered frames the flash limiter changed, if any.
    void reportLimitedFrames();

    [[nodiscard]] const ShowRunner& getRunner() const { return playhead_.player->getRunner(); }

private:
    /// A player and its position.
    struct Playhead {
        std::unique_ptr<OfflinePlayer> player;
        std::int64_t nextFrame = 0;  // on the source's timeline
    };

    void seekPlayhead(Playhead& playhead, std::int64_t frameIndex);
    /// Returns false if the flash limiter was active throughout, so that earlier frames matter too.
    bool preroll(Playhead& playhead, std::int64_t firstFrame, std::int64_t frameIndex);
    void accumulateSubframes(Playhead& playhead, float weight);
    const gl::RenderTarget& renderSubframe(Playhead& playhead, int subframeIndex);
    void pollFlashLimiter();
    [[nodiscard]] Seconds getSubframeTime(std::int64_t frameIndex, int subframeIndex) const;

    RenderSource& source_;
    Clip clip_;
    int subframeCount_;
    double shutterFraction_;  // in frames
    Playhead playhead_;
    Playhead loopTailPlayhead_;                   // plays the frames after the end of a loop
    std::optional<std::int64_t> uncheckedFrame_;  // relative to the clip
    std::vector<std::int64_t> limitedFrames_;
    std::optional<SubframeAccumulator> accumulator_;
};

}  // namespace orbitone
