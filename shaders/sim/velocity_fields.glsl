// Velocity fields, to which drag relaxes a particle's velocity: curl noise and a vortex.
#include "gpu/math.glsl"

uniform vec4 curlWaves[12];  // xyz: wave vector in cycles per unit, w: phase in cycles
uniform vec4 curlAmplitudes[12];
uniform vec4 vortexAxis;

// A parabolic approximation of -sin(2 pi phase), which needs no transcendental function.
float fastSin(float phase) {
    float centered = fract(phase) - 0.5;
    return centered * (8.0 - 16.0 * abs(centered));
}

vec3 computeCurlVelocity(vec3 position) {
    vec3 sum = vec3(0);
    for (int index = 0; index < 12; ++index) {
        sum += curlAmplitudes[index].xyz * fastSin(dot(curlWaves[index].xyz, position) + curlWaves[index].w);
    }
    return curl_strength * sum;
}

vec3 computeVortexVelocity(vec3 position) {
    vec3 radial = (position - vortexAxis.xyz * dot(position, vortexAxis.xyz)) / vortex_radius;
    float falloff = 1.0 / (1.0 + dot(radial, radial));
    return vortex_strength * falloff *
           (2.0 * (cross(vortexAxis.xyz, radial) - vortex_inflow * radial) + vortex_lift * vortexAxis.xyz);
}
