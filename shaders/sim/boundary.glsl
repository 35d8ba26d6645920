// Boundary conditions. Positions are relative to the center of the bounds.
#include "gpu/math.glsl"
#include "sim/bounds.glsl"

bool isOutsideBounds(vec3 position) {
    if (walls_shape == walls_shape_sphere) return dot(position, position) > walls_size * walls_size;
    return any(greaterThan(abs(position), getHalfExtents()));
}

vec3 clampToBounds(vec3 position) {
    if (walls_shape == walls_shape_box) return clamp(position, -getHalfExtents(), getHalfExtents());
    return position * min(0.99999 * walls_size * inversesqrt(dot(position, position) + 1e-12), 1.0);
}

// Reflects or wraps. A particle that crosses the whole volume in one step still needs clampToBounds().
void applyBoundary(inout vec3 position, inout vec3 velocity) {
    if (walls_shape == walls_shape_sphere) {
        if (!isOutsideBounds(position)) return;
        vec3 normal = safeNormalize(position);
        if (walls_mode == walls_mode_wrap) {
            position -= 2.0 * walls_size * normal;
        } else {
            position = 2.0 * walls_size * normal - position;
            velocity -= (1.0 + walls_bounce) * max(dot(velocity, normal), 0.0) * normal;
        }
    } else if (walls_mode == walls_mode_wrap) {
        position -= 2.0 * getHalfExtents() * round(position / (2.0 * getHalfExtents()));
    } else {
        vec3 penetration = position - clampToBounds(position);
        position -= 2.0 * penetration;
        velocity = mix(velocity, -walls_bounce * velocity, greaterThan(penetration * velocity, vec3(0)));
    }
}
