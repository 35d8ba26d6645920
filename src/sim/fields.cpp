#include "sim/fields.hpp"

#include <glm/gtc/constants.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include "core/hash.hpp"

namespace orbitone {
namespace {

/// A rotation around the y axis, followed by a tilt of that axis toward +z.
glm::mat3 makeTiltedSpin(float tiltDegrees, double spinCycles) {
    const glm::mat4 tilt = glm::rotate(glm::mat4(1), glm::radians(tiltDegrees), {1, 0, 0});
    return glm::rotate(tilt, cyclesToRadians(spinCycles), {0, 1, 0});
}

glm::vec3 evaluatePath(AttractorPath path, double phaseCycles, int attractorIndex) {
    const auto wave = [phaseCycles](double speed, double offset = 0) {
        return std::sin(cyclesToRadians(phaseCycles * speed + offset));
    };
    if (path == AttractorPath::Circle) return {wave(1, 0.25), wave(1), 0};
    if (path == AttractorPath::Orbit) return {wave(1, 0.25), 0, -wave(1)};
    if (path == AttractorPath::Eight) return {wave(1), 0.4F * wave(2), 0.3F * wave(1, 0.25)};
    if (path == AttractorPath::Still) return {};
    const double phaseOffset = 0.381 * attractorIndex;
    return {0.7F * wave(1, phaseOffset) + 0.3F * wave(2.317, 2 * phaseOffset),
            0.35F * wave(1.373, 3 * phaseOffset) + 0.15F * wave(2.791, phaseOffset),
            0.35F * wave(0.787, 5 * phaseOffset) + 0.15F * wave(1.931, 4 * phaseOffset)};
}

glm::vec3 computeAttractorPosition(const PresetInstance& instance, int attractorIndex) {
    const ParameterValues& values = instance.getValues();
    const double phaseCycles =
        instance.getPhaseCycles(ParameterId("attractor.path_speed").getInstance(attractorIndex)) +
        values.at("attractor.path_phase", attractorIndex) / 360.0;
    const glm::vec3 center{values.at("attractor.x", attractorIndex), values.at("attractor.y", attractorIndex),
                           values.at("attractor.z", attractorIndex)};
    return center +
           values.at("attractor.path_size", attractorIndex) *
               evaluatePath(values.getChoice<AttractorPath>(attractorIndex), phaseCycles, attractorIndex);
}

void setAttractorUniforms(const gl::Program& program, const PresetInstance& instance) {
    std::array<glm::vec4, kAttractorCount> positions{};
    std::array<glm::vec4, kAttractorCount> axes{};
    float activeCount = 0;
    for (int attractorIndex = 0; attractorIndex < kAttractorCount; ++attractorIndex) {
        const ParameterId strength = ParameterId("attractor.strength").getInstance(attractorIndex);
        const bool isActive =
            instance.getBaseValues().isOn(strength) || instance.getPreset()->isRouted(strength);
        const auto slot = static_cast<std::size_t>(attractorIndex);
        positions[slot] = {computeAttractorPosition(instance, attractorIndex), isActive ? activeCount++ : -1};
        const float tilt = glm::radians(instance.getValues().at("attractor.tilt", attractorIndex));
        const glm::vec3 axis{0, std::sin(tilt), std::cos(tilt)};
        axes[slot] = {makeTiltedSpin(0, instance.getPhaseCycles(
                                            ParameterId("attractor.tumble").getInstance(attractorIndex))) *
                          axis,
                      0};
    }
    program.setUniform("attractorPositions", positions);
    program.setUniform("attractorAxes", axes);
    program.setUniform("activeAttractorCount", activeCount);
}

/// Curl noise as a sum of transverse plane waves. Each wave's amplitude is perpendicular to its wave vector,
/// so the velocity field is divergence-free.
void setCurlUniforms(const gl::Program& program, const PresetInstance& instance) {
    constexpr int kWavesPerOctave = 4;
    constexpr std::size_t kWaveCount = 12;
    constexpr float kGoldenRatio = 0.618034F;
    const ParameterValues& values = instance.getValues();
    const bool isFlat = values.isOn("curl.flat");
    std::array<glm::vec4, kWaveCount> waves{};
    std::array<glm::vec4, kWaveCount> amplitudes{};
    for (std::size_t index = 0; index < kWaveCount; ++index) {
        const auto [octave, indexInOctave] = std::div(static_cast<int>(index), kWavesPerOctave);
        const auto waveIndex = static_cast<float>(index);
        const float azimuth =
            glm::pi<float>() *
            (static_cast<float>(indexInOctave) + kGoldenRatio * static_cast<float>(octave) + 0.3F) /
            kWavesPerOctave;
        const float elevation = isFlat ? 0
                                       : (indexInOctave % 2 == 0 ? 1.0F : -1.0F) *
                                             (0.3F + 0.5F * glm::fract(waveIndex * kGoldenRatio));
        const glm::vec3 direction =
            glm::normalize(glm::vec3(std::cos(azimuth), std::sin(azimuth), 1.5F * elevation));
        const glm::vec3 tangent{-std::sin(azimuth), std::cos(azimuth), 0};
        const float roll = isFlat ? 0 : 2.4F * waveIndex + 0.5F;
        const float scale =
            std::pow(2.1F, static_cast<float>(octave)) * (0.8F + 0.4F * glm::fract(waveIndex * 0.7549F));
        const double drift = (index % 2 == 0 ? 1 : -1) * (0.613 + 0.137 * static_cast<double>(index));
        const double phase = instance.getPhaseCycles("curl.change") * drift +
                             values["curl.phase"] / 360.0 * (indexInOctave % 3 == 0 ? -1 : 1) +
                             toUnitFloat(hash(instance.getSeed(), static_cast<std::uint32_t>(index)));
        waves[index] = {direction * scale / (2 * values["curl.size"]), glm::fract(phase)};
        amplitudes[index] = {(tangent * std::cos(roll) + glm::cross(direction, tangent) * std::sin(roll)) *
                                 0.6F * std::pow(values["curl.detail"], static_cast<float>(octave)),
                             0};
    }
    program.setUniform("curlWaves", waves);
    program.setUniform("curlAmplitudes", amplitudes);
}

void setShockUniforms(const gl::Program& program, const PresetInstance& instance) {
    constexpr float kFadeSeconds = 0.6F;
    std::array<glm::vec4, TriggerHistory::kHistoryLength> fronts{};
    std::ranges::transform(instance.getTriggerHistory("shock.trigger").events, fronts.begin(),
                           [&](const TriggerHistory::TriggerEvent& trigger) {
                               const float seconds = std::min(trigger.ageSeconds, 20 * kFadeSeconds);
                               return glm::vec4(seconds * instance.getValues()["shock.speed"],
                                                trigger.strength * std::exp(-seconds / kFadeSeconds), 0, 0);
                           });
    program.setUniform("shockFronts", fronts);
}

}  // namespace

void setFieldUniforms(const gl::Program& program, const PresetInstance& instance, bool isRepelling) {
    const ParameterValues& values = instance.getValues();
    const float seconds = instance.getStepSeconds();
    const float velocityRetention = std::exp(-values["motion.drag"] * seconds);
    const float attractionScale = isRepelling ? -values["motion.repulsion"] : 1;

    program.setUniform("velocityRetention", velocityRetention);
    program.setUniform("attractionScale", attractionScale);
    // Scaled by the drag, so that the pointer's effect on velocity does not depend on it.
    const float dragCompensation = std::max(seconds > 0 ? (1 - velocityRetention) / seconds : 0, 2.0F);
    program.setUniform("pointerForceScale", attractionScale * dragCompensation * values["pointer.strength"]);
    program.setUniform("worldFromShape",
                       makeTiltedSpin(values["shape.tilt"], instance.getPhaseCycles("shape.spin")));
    program.setUniform("worldFromEmitter",
                       makeTiltedSpin(values["emit.tilt"], instance.getPhaseCycles("emit.spin")));
    program.setUniform("vortexAxis", glm::vec4(makeTiltedSpin(values["vortex.tilt"], 0)[1], 0));
    setAttractorUniforms(program, instance);
    setCurlUniforms(program, instance);
    setShockUniforms(program, instance);
}

}  // namespace orbitone
