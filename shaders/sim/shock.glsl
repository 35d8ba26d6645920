// Spherical shock waves, started by `shock.trigger`.
#include "gpu/math.glsl"

uniform vec4 shockFronts[3];  // x: radius, y: strength

// xyz: force, w: the summed wavefront intensity.
vec4 computeShockForce(vec3 position) {
    vec3 offset = position - vec3(shock_x, shock_y, shock_z);
    float radius = length(offset);
    float magnitude = 0.0;
    for (int index = 0; index < 3; ++index) {
        float frontDistance = (radius - shockFronts[index].x) / shock_width;
        float falloff = max(1.0 - frontDistance * frontDistance, 0.0);
        magnitude += shockFronts[index].y * falloff * falloff;
    }
    return vec4(safeNormalize(offset) * shock_strength * magnitude, magnitude);
}
