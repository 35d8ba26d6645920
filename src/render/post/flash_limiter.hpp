#pragma once

#include <optional>

#include "core/time.hpp"
#include "gpu/pass.hpp"
#include "gpu/program.hpp"

namespace orbitone {

struct FlashLimiterOptions {
    Seconds deltaTime{};  // since the previous frame
    /// A blackout is counted but never delayed. The return from it is limited, so toggling it cannot strobe.
    bool isBlackout = false;
};

/// Counts flashes per tile, and blends the previous frame into any area that would flash a fourth time within
/// a second. It needs no readback, and leaves other frames unchanged. Use it on the GL thread only.
class FlashLimiter {
public:
    FlashLimiter(Size outputSize, GLenum format);
    void resize(Size outputSize);

    /// Runs the conditional passes once, so that none compiles during a show.
    void warmUp();

    /// The target into which the caller renders the next frame.
    [[nodiscard]] const gl::RenderTarget& getInputTarget() const { return frames_->input; }

    /// Limits and returns the input target, which it keeps as the previous frame without a copy.
    const gl::RenderTarget& apply(const FlashLimiterOptions& options);

    /// Whether apply() changed the last frame. Blocks on the GPU.
    [[nodiscard]] bool isLimiting() const;

private:
    struct Frames {
        gl::RenderTarget input;
        gl::RenderTarget displayed;
        gl::RenderTarget blended;
    };
    struct FlashHistory {
        FlashHistory();

        std::array<gl::Texture, 2> textures;
        gl::Framebuffer framebuffer;
    };

    void measureTiles(const gl::Program& program, void (*draw)());
    void detectFlashes(const FlashLimiterOptions& options);
    void blendFrames(const gl::RenderTarget& frame, const gl::RenderTarget& previous,
                     const gl::RenderTarget& destination);
    void updateHistory(Seconds deltaTime);
    void setHistoryUniforms(const gl::Program& program, Seconds deltaTime) const;

    gl::Program measureProgram_{gl::makeFullscreenStages("render/post/flash_measure.frag")};
    gl::Program measureBlendedProgram_{{"render/post/flash_tiles.vert", "render/post/flash_measure.frag"}};
    gl::Program meanProgram_{gl::makeFullscreenStages("render/post/flash_mean.frag")};
    gl::Program detectProgram_{gl::makeFullscreenStages("render/post/flash_detect.frag")};
    gl::Program areaProgram_{gl::makeFullscreenStages("render/post/flash_area.frag")};
    gl::Program blendProgram_{{"render/post/flash_tiles.vert", "render/post/flash_blend.frag"}};
    gl::Program historyProgram_{gl::makeFullscreenStages("render/post/flash_track.frag")};
    GLenum format_;
    gl::RenderTarget cells_;
    gl::RenderTarget candidateTiles_;
    gl::RenderTarget displayedTiles_;
    gl::RenderTarget flashMask_;
    gl::RenderTarget blendWeights_;
    gl::Query anyBlendQuery_;
    FlashHistory history_;
    FlashHistory nextHistory_;
    std::optional<Frames> frames_;
};

}  // namespace orbitone
