// ParticleLayer's members that capture and restore a snapshot.
#include "engine/particle_layer.hpp"

#include "gpu/workarounds.hpp"

namespace orbitone {
namespace {

/// Uploads the columns of `strip` that a texture of `size` has. A strip outside its rows is ignored.
void uploadStrip(const SnapshotStrip& strip, const gl::Texture& texture, Size size) {
    if (strip.firstRow + strip.size.height > size.height) return;
    texture.bind();
    glPixelStorei(GL_UNPACK_ROW_LENGTH, strip.size.width);
    glTexSubImage2D(texture.getTarget(), 0, 0, strip.firstRow, std::min(strip.size.width, size.width),
                    strip.size.height, GL_RGBA, getTexelType(strip.plane), strip.texels.data());
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

/// Allocates each of `targets` that is missing or has a different size.
void allocateTargets(SnapshotTargets& targets, Size stateSize, Size outputSize) {
    if (!targets.empty() && targets.front().size != stateSize) targets.clear();
    if (targets.size() > Simulation::kStateTextureCount && targets.back().size != outputSize)
        targets.pop_back();
    while (targets.size() < Simulation::kStateTextureCount)
        targets.emplace_back(stateSize, GL_RGBA32F, gl::kRectangleTexture);
    if (targets.size() == Simulation::kStateTextureCount)
        targets.emplace_back(outputSize, GL_RGBA16F, gl::kRectangleTexture);
}

}  // namespace

void ParticleLayer::saveState(EngineSnapshot& snapshot) const {
    const auto& [angles, distance, height, focalLength] = previousCamera_;
    snapshot.engine.previousCamera = {angles.x, angles.y, angles.z, distance, height, focalLength};
    snapshot.engine.skippedTrailTickCount = trailState_.unaccumulatedTickCount;
    snapshot.engine.isTrailUpdatePending = trailState_.isUpdatePending;
    snapshot.engine.hasTrails = trailState_.hasHistory;
    snapshot.simulation = simulation_.getState();
}

void ParticleLayer::updateSnapshotAllocation() {
    constexpr std::size_t kMaxReservedBytes = std::size_t{256} << 20U;
    if (snapshotTargets_.use_count() > 1) return;  // a readback still uses them
    if (!gl::getWorkarounds().preallocateSnapshots ||
        countSnapshotBytes(simulation_.getSize(), settings_.size) > kMaxReservedBytes)
        return snapshotTargets_->clear();
    allocateTargets(*snapshotTargets_, simulation_.getSize(), settings_.size);
}

std::unique_ptr<SnapshotReadback> ParticleLayer::copySnapshotPlanes() {
    if (snapshotTargets_.use_count() > 1) snapshotTargets_ = std::make_shared<SnapshotTargets>();
    SnapshotTargets& targets = *snapshotTargets_;
    allocateTargets(targets, simulation_.getSize(), settings_.size);
    for (std::size_t index = 0; index < Simulation::kStateTextureCount; ++index)
        simulation_.copyStateTexture(index, targets[index].texture);
    if (trailState_.hasHistory) trails_.copyTo(targets.back().texture);
    markSnapshot();
    return std::make_unique<SnapshotReadback>(
        snapshotTargets_, Simulation::kStateTextureCount + (trailState_.hasHistory ? 1 : 0));
}

void ParticleLayer::restore(const LayerState& state, const EngineSnapshot& snapshot,
                            const SnapshotStripReader& readStrip) {
    const EngineState& saved = snapshot.engine;
    camera_ = Camera::fromLayer(state, settings_.size);
    const auto [yaw, pitch, roll, distance, height, focalLength] = saved.previousCamera;
    previousCamera_ = {{yaw, pitch, roll}, distance, height, focalLength};
    trailState_ = {.hasHistory = saved.hasTrails,
                   .unaccumulatedTickCount = saved.skippedTrailTickCount,
                   .isUpdatePending = saved.isTrailUpdatePending};
    tickImage_.reset();

    simulation_.beginRestore(state.getInstance(), snapshot.simulation);
    const gl::RenderTarget trails(saved.hasTrails ? saved.size : Size{1, 1}, GL_RGBA16F,
                                  gl::kRectangleTexture);
    while (const std::optional<SnapshotStrip> strip = readStrip()) {
        if (strip->plane == SnapshotPlane::Trails) {
            uploadStrip(*strip, trails.texture, trails.size);
        } else {
            uploadStrip(*strip, simulation_.getTexture(std::to_underlying(strip->plane)),
                        simulation_.getSize());
        }
    }
    simulation_.resize(state.getTransition(), settings_.particleCount);
    trails_.assign(trails);
}

}  // namespace orbitone
