#include "engine/particle_layer.hpp"

#include <cmath>

#include "core/error.hpp"
#include "core/tick.hpp"
#include "engine/capacity.hpp"

namespace orbitone {
namespace {

EngineSettings validateSettings(const EngineSettings& settings, std::size_t layerCount) {
    checkCapacity(settings.particleCount, settings.size, layerCount);
    return settings;
}

}  // namespace

ParticleLayer::ParticleLayer(const LayerState& state, const EngineSettings& settings, std::size_t layerCount)
    : settings_(validateSettings(settings, layerCount)),
      layerCount_(layerCount),
      simulation_(settings.particleCount, state.getSeed()),
      camera_(Camera::fromLayer(state, settings.size)),
      previousCamera_(camera_),
      pointRenderer_(std::in_place, settings.renderer, settings.size),
      trails_(settings.size),
      bloom_(settings.size) {
    simulation_.restart(state.getInstance(), makeViewUniforms(state.getControls()));
}

std::vector<HdrImage> ParticleLayer::prepare(const LayerState& state) {
    for (const PresetPtr& preset : state.getSetList()) {
        const PresetInstance instance(preset, state.getSeed());
        simulation_.prepare(instance);
        if (instance.hasInstances()) {
            getInstanceRenderer().prepare(makeFrameView(0), instance);
        } else {
            pointRenderer_->prepare(simulation_, instance);
        }
    }
    if (settings_.acceptsEdits) {
        simulation_.prepareUberShader(state.getInstance());
        pointRenderer_->prepareUberShader(simulation_, state.getInstance());
        prepareAllInstanceKinds(state);
    }
    if (settings_.growsParticles) simulation_.prepareResize(state.getInstance());

    tickImage_.reset();
    const HdrImage unresolved = pointRenderer_->render(makeFrameView(0), state.getTransition());
    trails_.warmUp(unresolved);
    HdrImage withBloom = trails_.getImage();
    withBloom.bloom = &bloom_.render(*withBloom.texture, {});
    return {unresolved, trails_.getImage(), withBloom};
}

void ParticleLayer::prepareAllInstanceKinds(const LayerState& state) {
    PresetInstance instance = state.getInstance();
    ParameterValues values = instance.getBaseValues();
    values["floor.radius"] = values["sun.reach"] = 1;
    values.setChoice(SpriteBlend::Alpha);
    for (const ParticleType type : getChoices<ParticleType>()) {
        values.setChoice(type);
        instance.setPreset(instance.getPreset(), values);
        if (instance.hasInstances()) getInstanceRenderer().prepare(makeFrameView(0), instance);
    }
}

InstanceRenderer& ParticleLayer::getInstanceRenderer() {
    return instanceRenderer_ ? *instanceRenderer_ : instanceRenderer_.emplace(settings_.size);
}

void ParticleLayer::tick(const LayerState& state, const Signals& signals, bool isPaused,
                         TrailMode trailMode) {
    tickImage_.reset();
    previousCamera_ = std::exchange(camera_, Camera::fromLayer(state, settings_.size));
    if (settings_.growsParticles) growParticles(state);
    const ViewUniforms view = makeViewUniforms(state.getControls());
    if (state.wasReset()) simulation_.restart(state.getInstance(), view);
    if (!isPaused) simulation_.step(state, signals, view, qualityScale_.simulatedFraction);

    // Trails do not decay while paused, so they would hide a reset or a camera move.
    const bool areTrailsStale = isPaused && (state.wasReset() || camera_ != previousCamera_);
    if (areTrailsStale || state.getTransition().getBlendedValue("post.trails") == 0) {
        trailState_ = {};
    } else if (!isPaused) {
        ++trailState_.unaccumulatedTickCount;
        trailState_.isUpdatePending = trailMode == TrailMode::Draw;
    }
}

void ParticleLayer::growParticles(const LayerState& state) {
    const int requested = state.getInstance().getParticleCount().value_or(kDefaultParticleCount);
    if (requested <= settings_.particleCount || requested == rejectedParticleCount_) return;
    try {
        checkCapacity(requested, settings_.size, layerCount_);
        simulation_.resize(state.getTransition(), requested);
        settings_.particleCount = requested;
    } catch (const Error&) {
        rejectedParticleCount_ = requested;  // the preset runs with the current count
    }
}

ViewUniforms ParticleLayer::makeViewUniforms(const LayerControls& controls) const {
    ViewUniforms view{.eye = camera_.getPosition(), .forward = camera_.getForward()};
    const auto addAttractor = [&](glm::vec2 ndc, float strength) {
        view.pointerAttractors.emplace_back(camera_.unproject(ndc, settings_.size), strength);
    };
    if (controls.pointer.isPressed) addAttractor(controls.pointer.position, 1);
    for (const AddAttractor& attractor : controls.attractors)
        addAttractor(attractor.position, 4 * attractor.strength);
    return view;
}

FrameView ParticleLayer::makeFrameView(float ticksAgo) {
    const float qualityFraction = std::min(qualityScale_.drawnFraction, qualityScale_.simulatedFraction);
    return {simulation_, camera_.interpolate(previousCamera_, ticksAgo), ticksAgo,
            qualityFraction * instanceFraction_, qualityFraction};
}

float ParticleLayer::computeBudgetFraction(const PresetTransition& transition) const {
    float fraction = 1;
    for (const TransitionSlot& slot : transition.getSlots()) {
        if (!qualityScale_.instanceBudget || !slot.instance.hasInstances()) continue;
        const ParticleRange range = simulation_.getRange(slot, 1);
        const std::vector<glm::vec4> positions = simulation_.readPositionSample(range);
        const InstanceSample sample{slot.instance.getValues(), range.count, positions};
        fraction = std::min(fraction, computeInstanceFraction(*qualityScale_.instanceBudget, sample, camera_,
                                                              settings_.size));
    }
    return fraction;
}

HdrImage ParticleLayer::renderParticles(const PresetTransition& transition, float ticksAgo) {
    instanceFraction_ = computeBudgetFraction(transition);
    const FrameView view = makeFrameView(ticksAgo);
    const std::span<const TransitionSlot> slots = transition.getSlots();
    const auto hasInstances = [](const TransitionSlot& slot) { return slot.instance.hasInstances(); };
    if (std::ranges::none_of(slots, hasInstances)) return pointRenderer_->render(view, transition);

    // In a transition between points and instances, the instances are drawn over the points.
    const gl::RenderTarget& target = getInstanceRenderer().getTarget();
    if (std::ranges::all_of(slots, hasInstances)) {
        gl::beginPass(target);
        gl::clearColor();
    } else {
        trails_.resolve(pointRenderer_->render(view, transition), target);
    }
    return getInstanceRenderer().render(view, slots);
}

const HdrImage& ParticleLayer::getOrRenderTickImage(const PresetTransition& transition) {
    if (!tickImage_) tickImage_ = renderParticles(transition, 0);
    return *tickImage_;
}

float ParticleLayer::computeTrailRetention(const PresetTransition& transition) const {
    const double timeConstants =
        trailState_.unaccumulatedTickCount * kTickSeconds / transition.getBlendedValue("post.trails");
    return trailState_.hasHistory ? static_cast<float>(std::exp(-timeConstants)) : 0;
}

void ParticleLayer::accumulateTrails(const LayerState& state) {
    if (!trailState_.isUpdatePending) return;
    trails_.accumulate(getOrRenderTickImage(state.getTransition()),
                       computeTrailRetention(state.getTransition()));
    trailState_ = {.hasHistory = true};
}

// A tick is accumulated as late as possible, since a frame between two ticks needs the trails without it.
HdrImage ParticleLayer::renderWithTrails(const LayerState& state, float ticksAgo, TrailMode trailMode) {
    const PresetTransition& transition = state.getTransition();
    if (trailState_.unaccumulatedTickCount > 0) {
        if (trailMode == TrailMode::Draw) trailState_.isUpdatePending = true;
        const float rewindFraction = trailState_.hasHistory ? ticksAgo : 0;
        if (rewindFraction > 0 || !trailState_.isUpdatePending)
            return trails_.preview(getOrRenderTickImage(transition),
                                   std::lerp(computeTrailRetention(transition), 1.0F, rewindFraction));
        accumulateTrails(state);
    }
    return trailState_.hasHistory ? trails_.getImage() : renderParticles(transition, ticksAgo);
}

HdrImage ParticleLayer::render(const LayerState& state, float ticksAgo, TrailMode trailMode) {
    const BloomOptions bloom{.amount = state.getTransition().getBlendedValue("post.bloom"),
                             .spread = state.getTransition().getBlendedValue("post.bloom_size")};
    HdrImage image = renderWithTrails(state, ticksAgo, trailMode);
    const bool needsScaling = !image.viewport && image.size != settings_.size;
    if (needsScaling || (bloom.amount > 0 && !image.isResolved)) image = trails_.resolve(image);
    if (bloom.amount > 0) image.bloom = &bloom_.render(*image.texture, bloom);
    return image;
}

bool ParticleLayer::resize(Size size) {
    checkCapacity(settings_.particleCount, size, layerCount_);
    settings_.size = size;
    trails_.resize(size);
    if (instanceRenderer_) instanceRenderer_->resize(size);
    bloom_.resize(size);
    trailState_.hasHistory = false;
    tickImage_.reset();
    if (pointRenderer_->supportsSize(size)) {
        pointRenderer_->resize(size);
        return false;
    }
    pointRenderer_.emplace(RendererChoice::Points, size);
    return true;
}

std::set<std::uint32_t> ParticleLayer::getShaderVariants() const {
    std::set<std::uint32_t> keys = simulation_.getStepPrograms().getVariantKeys();
    keys.merge(pointRenderer_->getPrograms().getVariantKeys());
    return keys;
}

void ParticleLayer::restrictShaderVariants(const std::set<std::uint32_t>& keys) {
    simulation_.getStepPrograms().restrictVariants(keys);
    pointRenderer_->getPrograms().restrictVariants(keys);
}

}  // namespace orbitone
