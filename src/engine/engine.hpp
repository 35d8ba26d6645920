#pragma once

#include <deque>

#include "core/time.hpp"
#include "engine/particle_layer.hpp"
#include "render/composite/compositor.hpp"
#include "render/post/flash_limiter.hpp"
#include "render/post/tone_map.hpp"

namespace orbitone {

/// Turns tick inputs into frames: it runs one ParticleLayer per layer of the scene, then composites,
/// tone-maps and limits flashes. It reads no clock, device or file, so equal inputs give equal frames. Not
/// thread-safe: use it on the thread whose GL context is current.
class Engine {
public:
    /// Throws InputError if the particle count or the size exceeds this machine's capacity.
    Engine(const EngineSettings& settings, SceneState scene);
    /// A scene with one layer, which plays `setList`.
    Engine(const EngineSettings& settings, const std::vector<PresetPtr>& setList);

    /// Advances the scene and the simulations by one tick. It renders nothing: with `Draw`, the next render()
    /// or accumulateTrails() draws the tick into the trails.
    void tick(const TickInput& input, TrailMode trailMode = TrailMode::Draw);

    /// Draws the last tick into the trails, unless it skipped them or render() has done so. Call it before
    /// the next tick(); otherwise the last tick counts as skipped.
    void accumulateTrails();

    /// Renders the frame at scene time `time`, which lies within the last tick. It is stored bottom row first
    /// and is valid until the next call. A time exactly on the tick is cheapest. Flashes are limited over the
    /// rendered frames. With `Skip`, a tick that skipped the trails is not accumulated into them.
    const gl::RenderTarget& render(Seconds time, TrailMode trailMode = TrailMode::Draw);

    /// Whether the flash limiter changed the last frame. Blocks on the GPU.
    [[nodiscard]] bool isLimiting() const { return isFlashLimitOn_ && flashLimiter_.isLimiting(); }

    void resize(Size size);
    void setQualityScale(const QualityScale& qualityScale);
    /// The smallest fraction of a layer's instances that the instance budget allowed in the last frame.
    [[nodiscard]] float getInstanceFraction() const;

    /// An upper bound on the time for which a tick remains visible in the trails.
    [[nodiscard]] Seconds getPrerollDuration() const;

    /// With the planes of copySnapshotPlanes(), this determines all later frames, except for flash limiting.
    /// A snapshot holds one layer, so every snapshot function throws Error if the scene has several.
    [[nodiscard]] EngineSnapshot getSnapshot() const;
    /// Frees the memory of a snapshot that has been read back, or with Workarounds::preallocateSnapshots
    /// keeps up to 256 MiB allocated for the next one. Call it once per frame. Throws Error.
    void updateSnapshotAllocation() { getSnapshotLayer().updateSnapshotAllocation(); }
    /// Copies on the GPU without blocking, and calls markSnapshot(). Throws Error if the copies do not fit.
    std::unique_ptr<SnapshotReadback> copySnapshotPlanes() { return getSnapshotLayer().copySnapshotPlanes(); }
    /// A replay calls it at each tick where the live show took a snapshot, since that changes the idle
    /// particles.
    void markSnapshot() { getSnapshotLayer().markSnapshot(); }
    /// Continues from `snapshot`, at this engine's own size and particle count. Call it before the first
    /// tick. Particles that no strip covers spawn at their emitter.
    void restore(const EngineSnapshot& snapshot, const SnapshotStripReader& readStrip);

    /// See ShaderVariantCache. Restricting the variants requires `acceptsEdits`.
    [[nodiscard]] std::set<std::uint32_t> getShaderVariants() const;
    void restrictShaderVariants(const std::set<std::uint32_t>& keys);

    [[nodiscard]] const SceneState& getScene() const { return scene_; }
    [[nodiscard]] const ParticleLayer& getLayer(LayerId layerId = 0) const { return layers_.at(layerId); }
    /// With the current size, and the bottom layer's current particle count.
    [[nodiscard]] const EngineSettings& getSettings() const { return getLayer().getSettings(); }
    [[nodiscard]] Size getSize() const { return getSettings().size; }
    [[nodiscard]] std::string_view getRendererName() const { return getLayer().getRasterizerName(); }

private:
    [[nodiscard]] std::deque<ParticleLayer> createLayers(const EngineSettings& settings) const;
    void prepare();
    [[nodiscard]] ToneMapOptions makeToneMapOptions() const;
    ParticleLayer& getSnapshotLayer();

    gl::VertexArray emptyVertexArray_;  // the core profile requires one, and most passes have no attributes
    SceneState scene_;
    std::deque<ParticleLayer> layers_;  // bottom first, as in `scene_`
    Compositor compositor_;
    ToneMap toneMap_;
    FlashLimiter flashLimiter_;
    bool isFlashLimitOn_ = false;  // in the last frame
    std::int64_t tickCount_ = 0;
    Seconds lastRenderTime_{};
};

}  // namespace orbitone
