#pragma once

#include <functional>

#include "engine/engine_settings.hpp"
#include "engine/snapshot_readback.hpp"
#include "render/instances/instance_renderer.hpp"
#include "render/points/point_renderer.hpp"
#include "render/post/bloom.hpp"
#include "render/post/trails.hpp"

namespace orbitone {

/// Returns a snapshot's next strip (consecutive rows of one texture), or nullopt after the last.
using SnapshotStripReader = std::function<std::optional<SnapshotStrip>()>;

/// One particle system: its simulation, camera, renderers, trails and bloom. It shares nothing with other
/// layers. Every `state` argument is this layer's state in the scene, as of the last tick.
/// Not thread-safe: use it on the thread whose GL context is current, with a vertex array bound.
class ParticleLayer {
public:
    /// Throws InputError if the particle count or the size in `settings` needs more than 1 / `layerCount` of
    /// the memory that checkCapacity() allows.
    ParticleLayer(const LayerState& state, const EngineSettings& settings, std::size_t layerCount);

    /// Compiles the shaders and uploads the assets of every preset in the set list (the layer's playlist).
    /// Returns one image of each kind that render() can return, to warm up the shaders of later passes.
    std::vector<HdrImage> prepare(const LayerState& state);

    /// Advances the camera and the simulation. It renders nothing.
    void tick(const LayerState& state, const Signals& signals, bool isPaused, TrailMode trailMode);

    /// See Engine::accumulateTrails().
    void accumulateTrails(const LayerState& state);

    /// Renders the layer, with trails and bloom, at `ticksAgo` ticks (0 to 1) before the last tick.
    HdrImage render(const LayerState& state, float ticksAgo, TrailMode trailMode);

    /// Discards the trails. Returns true if `size` needed a new point rasterizer; then call prepare() again.
    [[nodiscard]] bool resize(Size size);
    void setQualityScale(const QualityScale& qualityScale) { qualityScale_ = qualityScale; }

    // See Engine's members of the same names. A plane is a particle state texture or the trail texture.
    void updateSnapshotAllocation();
    std::unique_ptr<SnapshotReadback> copySnapshotPlanes();
    void markSnapshot() { simulation_.synchronizeIdleParticles(); }
    [[nodiscard]] std::set<std::uint32_t> getShaderVariants() const;
    void restrictShaderVariants(const std::set<std::uint32_t>& keys);

    /// Writes the layer's camera, trail and simulation state to `snapshot`.
    void saveState(EngineSnapshot& snapshot) const;
    void restore(const LayerState& state, const EngineSnapshot& snapshot,
                 const SnapshotStripReader& readStrip);

    /// The constructor's settings, updated with the current size and particle count.
    [[nodiscard]] const EngineSettings& getSettings() const { return settings_; }
    [[nodiscard]] const Simulation& getSimulation() const { return simulation_; }
    [[nodiscard]] const Camera& getCamera() const { return camera_; }
    /// The fraction of the instanced (non-point) particles that the instance budget allowed when last drawn.
    [[nodiscard]] float getInstanceFraction() const { return instanceFraction_; }
    [[nodiscard]] std::string_view getRasterizerName() const { return pointRenderer_->getRasterizerName(); }

private:
    /// What the trail buffer contains.
    struct TrailState {
        bool hasHistory = false;         // otherwise its contents are undefined
        int unaccumulatedTickCount = 0;  // ticks simulated since the last accumulation
        bool isUpdatePending = false;    // the last tick is to be accumulated
    };

    void prepareAllInstanceKinds(const LayerState& state);
    /// Increases the particle count to that of the current preset, if the capacity allows it.
    void growParticles(const LayerState& state);
    [[nodiscard]] ViewUniforms makeViewUniforms(const LayerControls& controls) const;
    FrameView makeFrameView(float ticksAgo);
    InstanceRenderer& getInstanceRenderer();
    [[nodiscard]] float computeBudgetFraction(const PresetTransition& transition) const;
    [[nodiscard]] float computeTrailRetention(const PresetTransition& transition) const;
    HdrImage renderParticles(const PresetTransition& transition, float ticksAgo);
    const HdrImage& getOrRenderTickImage(const PresetTransition& transition);
    HdrImage renderWithTrails(const LayerState& state, float ticksAgo, TrailMode trailMode);

    EngineSettings settings_;
    std::size_t layerCount_;
    Simulation simulation_;
    Camera camera_;
    Camera previousCamera_;
    std::optional<PointRenderer> pointRenderer_;        // replaced if a size exceeds its rasterizer's limit
    std::optional<InstanceRenderer> instanceRenderer_;  // created on first use
    TrailBuffer trails_;
    TrailState trailState_;
    Bloom bloom_;
    std::optional<HdrImage> tickImage_;  // the particles exactly at the last tick, once rendered
    QualityScale qualityScale_;
    float instanceFraction_ = 1;
    int rejectedParticleCount_ = 0;  // the last count that growParticles() failed to allocate; not retried
    std::shared_ptr<SnapshotTargets> snapshotTargets_ = std::make_shared<SnapshotTargets>();
};

}  // namespace orbitone
