#pragma once

#include <glm/glm.hpp>

#include "core/size.hpp"
#include "scene/layer_state.hpp"

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// An orbit camera. Angles are in radians. A value type with no shared state.
struct Camera {
    glm::vec3 angles{};  // yaw, pitch, roll
    float distance = 1;
    float height = 0;
    float focalLength = 1;  // in units of half the frame's shorter side

    /// The camera of the current tick, blended over the transition.
    static Camera fromLayer(const LayerState& layer, Size outputSize);

    /// Interpolates toward `previous` by `ticksAgo` (0 to 1). A cut is not interpolated.
    [[nodiscard]] Camera interpolate(const Camera& previous, float ticksAgo) const;

    bool operator==(const Camera&) const = default;

    [[nodiscard]] glm::mat4 getViewFromWorld() const;
    [[nodiscard]] glm::vec3 getPosition() const { return glm::inverse(getViewFromWorld())[3]; }
    [[nodiscard]] glm::vec3 getForward() const { return -glm::inverse(getViewFromWorld())[2]; }
    [[nodiscard]] float getFocalLengthPixels(Size outputSize) const;

    /// The world position at `ndc` in the plane through the orbit center that faces the camera.
    [[nodiscard]] glm::vec3 unproject(glm::vec2 ndc, Size outputSize) const;
};

}  // namespace orbitone
