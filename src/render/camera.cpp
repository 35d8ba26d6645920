#include "render/camera.hpp"

#include <cmath>
#include <glm/gtc/constants.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include "core/hash.hpp"
#include "render/framing.hpp"

namespace orbitone {
namespace {

glm::vec3 computeAngles(const PresetInstance& instance, Size outputSize) {
    constexpr double kShakesPerSecond = 14;
    constexpr glm::vec3 kCutScale{1, 0.4F, 0.2F};
    const ParameterValues& values = instance.getValues();
    const std::uint32_t cutCount = instance.getTriggerHistory("camera.cut").count;
    glm::vec3 degrees{values["camera.yaw"], values["camera.pitch"], values["camera.roll"]};
    for (int axis = 0; axis < 3; ++axis) {
        const std::uint32_t seed = hash(instance.getSeed(), static_cast<std::uint32_t>(axis), 7);
        degrees[axis] +=
            values["camera.shake"] *
            static_cast<float>(getSmoothNoise(seed, instance.getElapsed().count() * kShakesPerSecond));
        // Cuts alternate the sign of the yaw, so that each one is visible.
        const float cutOffset = axis > 0 ? 2 * toUnitFloat(hash(seed, cutCount)) - 1
                                         : (cutCount % 2 == 0 ? -1.0F : 1.0F) *
                                               (0.25F + 0.75F * toUnitFloat(hash(seed, cutCount)));
        if (cutCount > 0) degrees[axis] += values["camera.cut_angle"] * kCutScale[axis] * cutOffset;
    }
    if (isRotatedToPortrait(values, outputSize)) degrees.z += 90;
    return glm::radians(degrees) + glm::vec3(cyclesToRadians(instance.getPhaseCycles("camera.orbit")), 0,
                                             cyclesToRadians(instance.getPhaseCycles("camera.spin")));
}

}  // namespace

Camera Camera::fromLayer(const LayerState& layer, Size outputSize) {
    const PresetTransition& transition = layer.getTransition();
    // A circular mean, which is continuous where the angles wrap.
    glm::vec3 sines{};
    glm::vec3 cosines{};
    for (const TransitionSlot& slot : transition.getSlots()) {
        const glm::vec3 slotAngles = computeAngles(slot.instance, outputSize);
        sines += slot.getWeight() * glm::sin(slotAngles);
        cosines += slot.getWeight() * glm::cos(slotAngles);
    }
    const MoveCamera& offset = layer.getControls().cameraOffset;
    return {.angles = glm::atan(sines, cosines) + glm::radians(glm::vec3(offset.yaw, offset.pitch, 0)),
            .distance = transition.getBlendedValue("camera.distance"),
            .height = transition.getBlendedValue("camera.height"),
            .focalLength = offset.zoom * computeFillZoom(transition, outputSize) /
                           std::tan(glm::radians(transition.getBlendedValue("camera.fov")) / 2)};
}

Camera Camera::interpolate(const Camera& previous, float ticksAgo) const {
    constexpr float kMinCutAngle = 0.15F;
    const glm::vec3 angleDelta =
        glm::mod(previous.angles - angles + glm::pi<float>(), glm::two_pi<float>()) - glm::pi<float>();
    if (ticksAgo == 0 || glm::length(angleDelta) > kMinCutAngle) return *this;
    // Unlike glm::mix, std::lerp is exact for equal endpoints, so a static camera does not jitter.
    return {.angles = angles + ticksAgo * angleDelta,
            .distance = std::lerp(distance, previous.distance, ticksAgo),
            .height = std::lerp(height, previous.height, ticksAgo),
            .focalLength = std::lerp(focalLength, previous.focalLength, ticksAgo)};
}

glm::mat4 Camera::getViewFromWorld() const {
    glm::mat4 view = glm::translate(glm::mat4(1), {0, 0, -distance});
    view = glm::rotate(view, angles.z, {0, 0, 1});
    view = glm::rotate(view, angles.y, {1, 0, 0});
    view = glm::rotate(view, -angles.x, {0, 1, 0});
    return glm::translate(view, {0, -height, 0});
}

float Camera::getFocalLengthPixels(Size outputSize) const {
    return focalLength * static_cast<float>(std::min(outputSize.width, outputSize.height)) / 2;
}

glm::vec3 Camera::unproject(glm::vec2 ndc, Size outputSize) const {
    const glm::vec2 planePosition =
        ndc * glm::vec2(outputSize.width, outputSize.height) / (2 * getFocalLengthPixels(outputSize));
    return glm::inverse(getViewFromWorld()) * glm::vec4(distance * planePosition, -distance, 1);
}

}  // namespace orbitone
