#include "engine/engine.hpp"

#include <ranges>

#include "core/error.hpp"
#include "core/tick.hpp"
#include "engine/preroll.hpp"
#include "gpu/context.hpp"

namespace orbitone {
namespace {

SceneState makeSingleLayerScene(const EngineSettings& settings, const std::vector<PresetPtr>& setList) {
    const bool overridesCount = setList.size() == 1 && !settings.growsParticles;
    return {setList, settings.seed, overridesCount ? std::optional(settings.particleCount) : std::nullopt};
}

void requireSingleLayer(const SceneState& scene) {
    if (scene.getLayers().size() != 1)
        throw Error("a snapshot holds one layer, but the scene has {}", scene.getLayers().size());
}

}  // namespace

Engine::Engine(const EngineSettings& settings, const std::vector<PresetPtr>& setList)
    : Engine(settings, makeSingleLayerScene(settings, setList)) {}

Engine::Engine(const EngineSettings& settings, SceneState scene)
    : scene_(std::move(scene)),
      layers_(createLayers(settings)),
      toneMap_(settings.isTransparent),
      flashLimiter_(settings.size, settings.is16Bit ? GL_RGBA16 : GL_RGBA8) {
    prepare();
}

std::deque<ParticleLayer> Engine::createLayers(const EngineSettings& settings) const {
    glBindVertexArray(emptyVertexArray_.getId());
    std::deque<ParticleLayer> layers;
    for (const LayerState& state : scene_.getLayers())
        layers.emplace_back(state, settings, scene_.getLayers().size());
    return layers;
}

// Runs every pass on every kind of image, so that no frame waits for the shader compiler.
void Engine::prepare() {
    glBindVertexArray(emptyVertexArray_.getId());
    for (auto [layer, state] : std::views::zip(layers_, scene_.getLayers())) {
        for (const HdrImage& image : layer.prepare(state)) {
            const std::vector<HdrImage> images(layers_.size(), image);
            toneMap_.warmUp(compositor_.render(images, getSize()), flashLimiter_.getInputTarget());
        }
    }
    flashLimiter_.warmUp();
    gl::checkErrors("preparing the shaders");
}

void Engine::tick(const TickInput& input, TrailMode trailMode) {
    glBindVertexArray(emptyVertexArray_.getId());
    ++tickCount_;
    scene_.tick(input);
    for (auto [layer, state] : std::views::zip(layers_, scene_.getLayers()))
        layer.tick(state, input.signals, scene_.getGlobalControls().isPaused, trailMode);
}

void Engine::accumulateTrails() {
    glBindVertexArray(emptyVertexArray_.getId());
    for (auto [layer, state] : std::views::zip(layers_, scene_.getLayers())) layer.accumulateTrails(state);
}

const gl::RenderTarget& Engine::render(Seconds time, TrailMode trailMode) {
    glBindVertexArray(emptyVertexArray_.getId());
    constexpr double kTickTolerance = 1e-4;  // in ticks
    const double ticksAgo = std::min(static_cast<double>(tickCount_) - time.count() * kTicksPerSecond, 1.0);
    const bool isOnTick = ticksAgo < kTickTolerance || scene_.getGlobalControls().isPaused;
    std::vector<HdrImage> images;
    for (auto [layer, state] : std::views::zip(layers_, scene_.getLayers()))
        images.push_back(layer.render(state, isOnTick ? 0 : static_cast<float>(ticksAgo), trailMode));

    const ToneMapOptions toneMapOptions = makeToneMapOptions();
    const gl::RenderTarget& frame = flashLimiter_.getInputTarget();
    toneMap_.render(compositor_.render(images, getSize()), toneMapOptions, frame);

    const Seconds deltaTime = std::max(time - std::exchange(lastRenderTime_, time), Seconds());
    // The flash limiter (photosensitivity protection) applies to the whole frame if any layer enables it.
    isFlashLimitOn_ = std::ranges::any_of(scene_.getLayers(), [](const LayerState& state) {
        return state.getInstance().getValues().isOn("safety.flash_limit");
    });
    if (!isFlashLimitOn_) return frame;
    return flashLimiter_.apply({.deltaTime = deltaTime, .isBlackout = toneMapOptions.masterLevel == 0});
}

// Tone mapping runs once, after compositing, so its parameters come from the bottom layer only.
ToneMapOptions Engine::makeToneMapOptions() const {
    const PresetTransition& transition = scene_.getLayer().getTransition();
    const auto& controls = scene_.getGlobalControls();
    return {.whitePoint = transition.getBlendedValue("post.white"),
            .toe = transition.getBlendedValue("post.toe"),
            .dither = transition.getBlendedValue("post.dither"),
            .masterLevel = controls.isBlackout ? 0 : controls.masterLevel};
}

void Engine::resize(Size size) {
    if (size == getSize()) return;
    bool needsPreparing = false;
    for (ParticleLayer& layer : layers_) needsPreparing = layer.resize(size) || needsPreparing;
    flashLimiter_.resize(size);
    if (needsPreparing) prepare();
}

void Engine::setQualityScale(const QualityScale& qualityScale) {
    for (ParticleLayer& layer : layers_) layer.setQualityScale(qualityScale);
}

float Engine::getInstanceFraction() const {
    return std::ranges::min(layers_ | std::views::transform(&ParticleLayer::getInstanceFraction));
}

Seconds Engine::getPrerollDuration() const { return computePrerollDuration(scene_); }

ParticleLayer& Engine::getSnapshotLayer() {
    requireSingleLayer(scene_);
    return layers_.front();
}

EngineSnapshot Engine::getSnapshot() const {
    requireSingleLayer(scene_);
    EngineSnapshot snapshot{scene_,
                            {.tickCount = tickCount_, .size = getSize(), .lastRenderTime = lastRenderTime_}};
    getLayer().saveState(snapshot);
    return snapshot;
}

void Engine::restore(const EngineSnapshot& snapshot, const SnapshotStripReader& readStrip) {
    ParticleLayer& layer = getSnapshotLayer();
    requireSingleLayer(snapshot.scene);
    scene_ = snapshot.scene;
    if (snapshot.engine.tickCount == 0) return;  // the initial state has no GPU data to restore
    tickCount_ = snapshot.engine.tickCount;
    lastRenderTime_ = snapshot.engine.lastRenderTime;
    glBindVertexArray(emptyVertexArray_.getId());
    layer.restore(scene_.getLayer(), snapshot, readStrip);
    gl::checkErrors("restoring a snapshot");
}

std::set<std::uint32_t> Engine::getShaderVariants() const {
    std::set<std::uint32_t> keys;
    for (const ParticleLayer& layer : layers_) keys.merge(layer.getShaderVariants());
    return keys;
}

void Engine::restrictShaderVariants(const std::set<std::uint32_t>& keys) {
    for (ParticleLayer& layer : layers_) layer.restrictShaderVariants(keys);
}

}  // namespace orbitone
