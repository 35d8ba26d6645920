#pragma once

#include "offline/render_source.hpp"

namespace orbitone {

/// The frames of the source's timeline that a render covers.
struct Clip {
    std::int64_t firstFrame = 0;
    std::int64_t frameCount = 0;
    /// In a loop, the number of initial frames that crossfade from the frames after the end.
    std::int64_t crossfadeFrameCount = 0;
};

/// Applies `--start`, `--duration` and `--loop`. Throws InputError if the clip is outside the source. Not
/// thread-safe.
Clip selectClip(const RenderOptions& options, RenderSource& source);

}  // namespace orbitone
