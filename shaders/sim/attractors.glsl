// Point attractors: eight from the preset, one per frequency band, and the pointer's.
#include "sim/particle.glsl"

uniform vec4 attractorPositions[8];  // w: index among the active attractors, or -1
uniform vec4 attractorAxes[8];
uniform float activeAttractorCount;
uniform float attractionScale;            // 1, or negative while repelling
uniform sampler2DRect pointerAttractors;  // the mouse and dropped attractors; xyz: position, w: strength
uniform float pointerForceScale;

// Unrolled, so that the parameters can be compile-time constants. GLSL 3.30 has no line continuation.
#define FOR_EACH_ATTRACTOR(DO) DO(1) DO(2) DO(3) DO(4) DO(5) DO(6) DO(7) DO(8)

// A softened inverse-power force. `offset` points from the particle to the attractor.
vec3 computeAttraction(vec3 offset, float falloff, float softening, float swirl, vec3 axis) {
    float inverseDistance = inversesqrt(dot(offset, offset) + softening * softening);
    float scale = inverseDistance * inverseDistance;
    if (falloff == 2.0) {
        scale *= inverseDistance;
    } else if (falloff != 1.0) {
        scale = pow(inverseDistance, falloff + 1.0);
    }
    if (swirl != 0.0) offset += swirl * cross(offset, axis);
    return offset * scale;
}

bool isAssignedTo(ParticleId particle, vec4 attractor) {
    return floor(particle.quasiRandom.x * activeAttractorCount) == attractor.w;
}

// `profile` holds the falloff, softening and swirl.
vec3 computeAttractorForce(vec3 position, ParticleId particle, int slot, float strength, vec3 profile) {
    if (strength == 0.0) return vec3(0);
    float weight = isAssignedTo(particle, attractorPositions[slot]) ? 1.0 : 1.0 - motion_loyalty;
    return weight * strength *
           computeAttraction(attractorPositions[slot].xyz - position, profile.x, profile.y, profile.z,
                             attractorAxes[slot].xyz);
}

vec3 sumAttractorForces(vec3 position, ParticleId particle) {
    vec3 sum = vec3(0);
#define PROFILE(n) vec3(attractor_falloff(n), attractor_softening(n), attractor_swirl(n))
#define ADD_FORCE(n) sum += computeAttractorForce(position, particle, n - 1, attractor_strength(n), PROFILE(n));
    FOR_EACH_ATTRACTOR(ADD_FORCE)
    return attractionScale * sum;
}

vec3 getAssignedAttractor(ParticleId particle) {
    vec3 position = vec3(0);
#define SELECT_ASSIGNED(n) if (attractor_strength(n) != 0.0 && isAssignedTo(particle, attractorPositions[n - 1])) position = attractorPositions[n - 1].xyz;
    FOR_EACH_ATTRACTOR(SELECT_ASSIGNED)
    return position;
}

// xyz: position, w: the band's level.
vec4 getBandAttractor(ParticleId particle) {
    float band = quantize(particle.quasiRandom.x, kBandCount);
    float level = sampleSpectrum(band);
    if (bands_layout == bands_layout_ring) {
        return vec4(sampleCircle(band + bands_spin) * (bands_size + bands_lift * level), 0, level);
    }
    return vec4((2.0 * band - 1.0) * bands_size, bands_lift * (level - 0.5), 0, level);
}

vec3 computeBandForce(vec3 position, ParticleId particle) {
    vec4 band = getBandAttractor(particle);
    return attractionScale * bands_strength * (1.0 + bands_boost * band.w) *
           computeAttraction(band.xyz - position, 1.0, bands_softening, bands_swirl, vec3(0, 0, 1));
}

// Each particle reads one of the eight slots, so the cost does not depend on the attractor count.
vec3 computePointerForce(vec3 position, ParticleId particle) {
    vec4 attractor = fetchTexel(pointerAttractors, ivec2(particle.index & 7, 0));
    return pointerForceScale * attractor.w *
           computeAttraction(attractor.xyz - position, 2.0, 0.2, 0.0, vec3(0));
}
