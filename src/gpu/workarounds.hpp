#pragma once

#include <string>
#include <string_view>

namespace orbitone::gl {

/// Driver workarounds. Each comment gives the driver's behavior, then the effect of the flag. A flag selects
/// a code path and does not visibly change the image. To add one, declare it here and enable it in
/// selectWorkarounds().
struct Workarounds {
    /// llvmpipe loads a fragment shader's uniforms once per pixel, which takes a quarter of a pass's time.
    /// Forwards them as flat varyings, which it loads once per 16 pixels.
    bool forwardUniformsAsVaryings = false;

    /// llvmpipe selects a mipmap level in every texelFetch(), which doubles its cost. Samples the texel's
    /// center with texture() instead.
    bool sampleInsteadOfTexelFetch = false;

    /// On llvmpipe, a branch that skips atomics costs more than the atomics. Culled particles add zero to the
    /// splat buffer (the compute rasterizer's accumulation buffer) instead of returning early.
    bool splatCulledParticles = false;

    /// On llvmpipe, glClearBufferSubData() is one memset and faster than a compute shader, but is not ordered
    /// after queued draws. Clears the splat buffer with that call, after a full barrier. Keep it off on other
    /// drivers: Mesa's Intel driver clears on the CPU, one element at a time.
    bool useClearBufferSubData = false;

    /// llvmpipe filters half floats more slowly than floats. Stores the bloom pyramid as RGBA32F.
    bool useFloatBloomTargets = false;

    /// llvmpipe recompiles a shader when a texture's height changes to or from a power of two, which stalls
    /// the frame that first draws a mesh. Pads the vertex textures to a power of two.
    bool padVertexTextures = false;

    /// llvmpipe takes a page fault at the first write to each page of a texture, which costs more than a
    /// snapshot's copy. Keeps the snapshot's textures allocated between snapshots.
    bool preallocateSnapshots = false;

    /// llvmpipe runs a fragment shader for a blit to the window unless the source is BGRA with the top row
    /// first. Converts the frame through a readback, which takes a quarter of that time.
    bool convertBeforeWindowBlit = false;

    /// llvmpipe defers rasterization until the buffer swap, which would count as presentation time. Calls
    /// glFinish() before presenting.
    bool finishBeforePresent = false;

    /// llvmpipe spends a large part of a frame on redrawing the whole control panel. Redraws only the tiles
    /// that changed.
    bool redrawOnlyDirtyTiles = false;

    bool operator==(const Workarounds&) const = default;
};

/// The workarounds for the driver whose GL_RENDERER is `rendererName`. Thread-safe.
Workarounds selectWorkarounds(std::string_view rendererName);

/// The current driver's workarounds, unless a ScopedWorkarounds overrides them. Use it on the GL thread only.
Workarounds getWorkarounds();

/// A `#define WORKAROUND_*` line for each enabled workaround that the shaders implement.
std::string makeWorkaroundDefines();

/// Overrides getWorkarounds() during its lifetime, for tests. Objects may read a flag when they are
/// constructed, so construct them in its scope. Use it on the GL thread only.
class ScopedWorkarounds {
public:
    explicit ScopedWorkarounds(const Workarounds& workarounds);
    ~ScopedWorkarounds();
    ScopedWorkarounds(const ScopedWorkarounds&) = delete;
    ScopedWorkarounds& operator=(const ScopedWorkarounds&) = delete;

private:
    Workarounds workarounds_;
    const Workarounds* previous_;
};

}  // namespace orbitone::gl
