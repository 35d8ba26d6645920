#include "sim/simulation.hpp"

#include <cmath>

#include "core/hash.hpp"
#include "sim/fields.hpp"

namespace orbitone {
namespace {

constexpr Size kAudioTextureSize{kWaveformPointCount, 1};
constexpr Size kImageSize{ImagePoints::kSide, ImagePoints::kSide};
constexpr Size kPointerTextureSize{LayerControls::kMaxAttractorCount + 1, 1};
constexpr ParticleRange kOneParticle{.count = 1, .columnCount = 1, .rows = {0, 1}};

Size computeStateSize(int particleCount) {
    const auto width = static_cast<int>(std::ceil(std::sqrt(particleCount)));
    return {width, (particleCount + width - 1) / width};
}

gl::Texture makeStateTexture(Size size) { return gl::makeTexture(size, GL_RGBA32F, gl::kRectangleTexture); }

}  // namespace

Simulation::StateBuffer::StateBuffer(Size size)
    : textures{makeStateTexture(size), makeStateTexture(size), makeStateTexture(size)},
      framebuffer(gl::makeFramebuffer(textures)) {}

Simulation::Simulation(int particleCount, std::uint32_t seed)
    : particleCount_(particleCount),
      size_(computeStateSize(particleCount)),
      seed_(seed),
      current_(size_),
      next_(size_),
      audioTexture_(gl::makeTexture(kAudioTextureSize, GL_RGBA32F)),
      pointerAttractorTexture_(makeStateTexture(kPointerTextureSize)) {
    setAudioSignals({});
    setViewUniforms({});
}

// Drivers finish compiling at the first draw, so one particle is drawn into the back buffer.
void Simulation::prepare(const PresetInstance& instance) {
    runPass(stepPrograms_.useVariant(instance), instance, kOneParticle);
}

void Simulation::prepareUberShader(const PresetInstance& instance) {
    stepPrograms_.prepareUberShader();
    runPass(stepPrograms_.useUberShader(instance), instance, kOneParticle);
}

void Simulation::prepareResize(const PresetInstance& instance) { resample(instance, kOneParticle, 1, 1); }

void Simulation::restart(const PresetInstance& instance, const ViewUniforms& view) {
    setViewUniforms(view);
    const ParticleRange all{.count = particleCount_, .columnCount = size_.width, .rows = {0, size_.height}};
    // Both buffers are initialized, since a preset with fewer particles never writes the rest.
    for (int bufferIndex = 0; bufferIndex < 2; ++bufferIndex) {
        runPass(initializePrograms_.useUberShader(instance), instance, all);
        std::swap(current_, next_);
    }
}

void Simulation::step(const LayerState& layer, const Signals& signals, const ViewUniforms& view,
                      float fraction) {
    ++stepCount_;
    setAudioSignals(signals);
    setViewUniforms(view);
    for (const TransitionSlot& slot : layer.getTransition().getSlots()) {
        const ParticleRange range = getRange(slot, fraction);
        runPass(stepPrograms_.useVariant(slot.instance), slot.instance, range,
                layer.getControls().isRepelling);
        if (areIdleParticlesStale_)
            copyParticles({range.columnCount,
                           range.rows.begin,
                           {size_.width - range.columnCount, range.rows.getCount()}});
    }
    areIdleParticlesStale_ = false;
    std::swap(current_, next_);
}

void Simulation::copyParticles(const gl::Region& region) const {
    for (std::size_t textureIndex = 0; textureIndex < kStateTextureCount; ++textureIndex)
        gl::copyRegion(current_.framebuffer, textureIndex, next_.textures[textureIndex], region);
}

void Simulation::resize(const PresetTransition& transition, int particleCount) {
    const Size size = computeStateSize(particleCount);
    if (particleCount == particleCount_ && size == size_) return;
    StateBuffer backBuffer(size);
    next_ = StateBuffer(size);
    const int sourceCount = std::exchange(particleCount_, particleCount);
    const int sourceHeight = std::exchange(size_, size).height;
    resample(transition.getNewestInstance(), {particleCount, size.width, {0, size.height}}, sourceCount,
             sourceHeight);
    // Each preset resamples only from its own particles, since the rest are idle.
    for (const TransitionSlot& slot : transition.getSlots()) {
        const int usedCount = std::min(sourceCount, slot.instance.getParticleCount().value_or(sourceCount));
        resample(slot.instance, getRange(slot, 1), usedCount, sourceHeight);
    }
    current_ = std::exchange(next_, std::move(backBuffer));
    copyParticles({.size = size_});
}

void Simulation::resample(const PresetInstance& instance, const ParticleRange& range, int sourceCount,
                          int sourceHeight) {
    const gl::Program& program = resamplePrograms_.useUberShader(instance);
    program.setUniform("sourceCount", sourceCount);
    program.setUniform("sourceHeight", sourceHeight);
    runPass(program, instance, range);
}

SimulationState Simulation::getState() const {
    return {particleCount_, stepCount_, view_.eye, view_.forward, audioTexels_};
}

void Simulation::copyStateTexture(std::size_t textureIndex, const gl::Texture& destination) const {
    gl::copyRegion(current_.framebuffer, textureIndex, destination, {.size = size_});
}

void Simulation::beginRestore(const PresetInstance& instance, const SimulationState& state) {
    if (state.particleCount != particleCount_) {
        particleCount_ = std::min(particleCount_, state.particleCount);
        size_.height = computeStateSize(state.particleCount).height;
        size_.width = (particleCount_ + size_.height - 1) / size_.height;
        current_ = StateBuffer(size_);
        next_ = StateBuffer(size_);
    }
    stepCount_ = state.stepCount;
    audioTexels_ = state.audioTexels;
    uploadAudio();
    restart(instance, {.eye = state.eye, .forward = state.forward});
}

void Simulation::runPass(const gl::Program& program, const PresetInstance& instance,
                         const ParticleRange& range, bool isRepelling) {
    bindState(program, instance, range);
    setFieldUniforms(program, instance, isRepelling);
    program.setUniform("pointerAttractors", pointerAttractorTexture_);
    const EmissionScheduler::SpawnRange spawnRange = instance.getEmission().getSpawnRange(range.count);
    program.setUniform("firstSpawnIndex", spawnRange.first);
    program.setUniform("spawnCount", spawnRange.count);
    program.setUniform("isEmitting", instance.getEmission().isEmitting() ? 1 : 0);
    gl::beginPass(next_.framebuffer, range.columnCount, range.rows);
    gl::drawFullscreenTriangle();
}

void Simulation::bindState(const gl::Program& program, const PresetInstance& instance,
                           const ParticleRange& range) {
    program.setUniform("positions", current_.textures[0]);
    program.setUniform("velocities", current_.textures[1]);
    program.setUniform("accelerations", current_.textures[2]);
    program.setUniform("audioTexture", audioTexture_);
    program.setUniform("imagePoints", getImageTexture(instance));
    program.setUniform("stepSeconds", instance.getStepSeconds());
    // The bounds are offset along the view direction, so that most particles are in front of the camera.
    const ParameterValues& values = instance.getValues();
    const float followDistance =
        0.8F * values["walls.size"] * std::min({values["walls.width"], values["walls.depth"], 1.0F});
    program.setUniform("followCenter", glm::vec4(view_.eye + followDistance * view_.forward, 0));
    program.setUniform("stateHeight", size_.height);
    program.setUniform("particleCount", range.count);
    program.setUniform("columnCount", range.columnCount);
    program.setUniform("firstRow", range.rows.begin);
    program.setUniform("sceneSeed", hash(seed_, 0));
    program.setUniform("tickSeed", hash(seed_, 1, stepCount_));
    constexpr std::uint32_t kTicksPerSparkle = 5;
    program.setUniform("sparkleSeed", hash(seed_, 2, stepCount_ / kTicksPerSparkle));
}

ParticleRange Simulation::getRange(const TransitionSlot& slot, float fraction) const {
    const int requested = std::min(particleCount_, slot.instance.getParticleCount().value_or(particleCount_));
    const int count = std::max(static_cast<int>(std::lround(static_cast<double>(fraction) * requested)), 1);
    const auto toRow = [this](double fractionOfHeight) {
        return static_cast<int>(std::lround(fractionOfHeight * size_.height));
    };
    return {.count = count,
            .columnCount = (count + size_.height - 1) / size_.height,
            .rows = {toRow(slot.begin), toRow(slot.end)}};
}

std::vector<glm::vec4> Simulation::readPositionSample(const ParticleRange& range) const {
    constexpr int kSampleCount = 512;
    // The last column may be partially filled.
    const int columnCount = std::max(range.count / size_.height, 1);
    const int rowCount =
        std::min({(kSampleCount + columnCount - 1) / columnCount, range.rows.getCount(), range.count});
    std::vector<glm::vec4> positions(Size{columnCount, rowCount}.getArea());
    glBindFramebuffer(GL_READ_FRAMEBUFFER, current_.framebuffer.getId());
    glReadPixels(0, range.rows.begin, columnCount, rowCount, GL_RGBA, GL_FLOAT, positions.data());
    return positions;
}

void Simulation::setViewUniforms(const ViewUniforms& view) {
    view_ = view;
    const std::vector<glm::vec4>& pointerAttractors = view.pointerAttractors;
    std::array<glm::vec4, kPointerTextureSize.width> slots{};
    for (std::size_t slot = 0; slot < slots.size() && !pointerAttractors.empty(); ++slot)
        slots[slot] = pointerAttractors[slot % pointerAttractors.size()];
    gl::uploadTexels(pointerAttractorTexture_, kPointerTextureSize, slots.data());
}

void Simulation::setAudioSignals(const Signals& signals) {
    for (std::size_t point = 0; point < kWaveformPointCount; ++point) {
        const double band =
            std::max((static_cast<double>(point) + 0.5) / kWaveformPointCount * kBandCount - 0.5, 0.0);
        const auto lowerBand = static_cast<std::size_t>(band);
        const double level = std::lerp(signals[getBandSignal(lowerBand)],
                                       signals[getBandSignal(std::min(lowerBand + 1, kBandCount - 1))],
                                       glm::smoothstep(0.0, 1.0, glm::fract(band)));
        audioTexels_[point] = {level, signals.waveform[point]};
    }
    uploadAudio();
}

void Simulation::uploadAudio() const {
    std::array<glm::vec4, kWaveformPointCount> texels{};
    std::ranges::transform(audioTexels_, texels.begin(),
                           [](glm::vec2 texel) { return glm::vec4(texel, 0, 0); });
    gl::uploadTexels(audioTexture_, kAudioTextureSize, texels.data());
}

Simulation::ImageTexture::ImageTexture(const ImagePoints& image) : texture(makeStateTexture(kImageSize)) {
    gl::uploadTexels(texture, kImageSize, image.points.data());
}

const gl::Texture& Simulation::getImageTexture(const PresetInstance& instance) {
    if (instance.getPreset()->imagePoints) return images_[instance.getPreset()->imagePoints].texture;
    const bool isSampled = instance.getValues().getChoice<ShapeKind>() == ShapeKind::Image ||
                           instance.getValues().getChoice<ColourSource>() == ColourSource::Image;
    // An unread sampler accepts any rectangle texture, which avoids rasterizing the default image.
    return isSampled ? images_[getLogoPoints()].texture : pointerAttractorTexture_;
}

}  // namespace orbitone
