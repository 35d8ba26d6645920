// Chladni figures: standing waves on a plate, whose nodal lines attract particles.
#include "gpu/math.glsl"

// xy: the mode's gradient, z: its displacement.
vec3 evaluateSquareMode(vec2 position, float n, float m) {
    vec4 waveNumbers = kPi * vec4(n, m, m, n);
    vec4 cosines = cos(waveNumbers * position.xyxy);
    vec4 derivatives = -waveNumbers * sin(waveNumbers * position.xyxy);
    return vec3(derivatives.x * cosines.y + derivatives.z * cosines.w,
                cosines.x * derivatives.y + cosines.z * derivatives.w,
                cosines.x * cosines.y + cosines.z * cosines.w);
}

// An angular mode plus a radial mode of another wavenumber, which curves the nodal lines where they cross.
vec3 evaluateCircularMode(vec2 position, float n, float m) {
    float radius = max(length(position), 1e-4);
    vec2 radial = position / radius;
    float angularOrder = round(m);
    vec3 waveNumbers = vec3(kPi * n, angularOrder, kPi * (n + 1.5));
    vec3 phases = waveNumbers * vec3(radius, atan(position.x, position.y + 1e-9), radius);
    vec3 cosines = cos(phases);
    vec3 derivatives = -waveNumbers * sin(phases);
    vec2 gradient = radial * (derivatives.x * cosines.y + 0.6 * derivatives.z) +
                    vec2(radial.y, -radial.x) * cosines.x * derivatives.y / radius;
    return vec3(gradient, cosines.x * cosines.y + 0.6 * cosines.z);
}

vec3 evaluatePlateMode(vec2 position, float orderOffset) {
    return chladni_plate == chladni_plate_round
               ? evaluateCircularMode(position, chladni_n + orderOffset,
                                      chladni_m * (1.0 + floor(orderOffset / 2.0)))
               : evaluateSquareMode(position, chladni_n + orderOffset, chladni_m + 1.5 * orderOffset);
}

vec3 computeChladniForce(vec3 position, vec3 noise) {
    vec3 plate = chladni_low * evaluatePlateMode(position.xy, 0.0) +
                 chladni_mid * evaluatePlateMode(position.xy, 1.0) +
                 chladni_high * evaluatePlateMode(position.xy, 3.0);
    // A damped Newton step to the nearest nodal line, so that all lines attract equally.
    vec2 toNodalLine = -plate.z * plate.xy / (dot(plate.xy, plate.xy) + 8.0);
    return chladni_strength * vec3(toNodalLine, -0.5 * position.z) +
           chladni_shake * (abs(plate.z) + 0.15) * noise;
}
