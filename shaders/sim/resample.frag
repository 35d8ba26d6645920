// Resamples the particle state for a new particle count, preserving the spatial distribution.
#include "sim/shapes.glsl"

uniform int sourceHeight;
uniform int sourceCount;

layout(location = 0) out vec4 nextPosition;
layout(location = 1) out vec4 nextVelocity;
layout(location = 2) out vec4 nextAcceleration;

// Returns an index below sourceCount with nearly the same `quasiRandom`. The R2 sequence steps by powers of
// the plastic number, so it almost repeats after any large Padovan number of indices.
int findSourceIndex(int index) {
    ivec3 padovan = ivec3(1, 1, 2);
    while (padovan.z < index) padovan = ivec3(padovan.yz, padovan.x + padovan.y);
    while (index >= sourceCount) {
        if (padovan.z <= index)
            index -= padovan.z;
        else
            padovan = ivec3(padovan.z - padovan.x, padovan.xy);
    }
    return index;
}

ParticleId getSourceParticleId(int index) {
    return getParticleId(ivec2(index / sourceHeight, index % sourceHeight), sourceHeight);
}

bool isDetached(ParticleId particle) { return randomFloat(particle.seed, 1u) < shape_loose; }

// A particle's image point depends on the count. A detached particle therefore copies another detached
// particle whose image point is near its own.
ParticleId findSource(ParticleId particle) {
    ParticleId source = getSourceParticleId(findSourceIndex(particle.index));
    int candidateCount = shape_kind == shape_kind_image && isDetached(particle) ? 256 : 0;
    float minDistance = 1e9;
    for (int candidateIndex = 0; candidateIndex < candidateCount; ++candidateIndex) {
        ParticleId candidate = getSourceParticleId((particle.index * 7 + candidateIndex) % sourceCount);
        float separation = distance(getImagePoint(candidate).xy, getImagePoint(particle).xy);
        if (!isDetached(candidate) || separation >= minDistance) continue;
        minDistance = separation;
        source = candidate;
    }
    return source;
}

void main() {
    ParticleId particle = getParticleId(ivec2(gl_FragCoord.xy));
    ParticleId source = findSource(particle);
    vec4 position = fetchTexel(positions, source.texel);
    nextVelocity = fetchTexel(velocities, source.texel);
    nextAcceleration = fetchTexel(accelerations, source.texel);

    if (shape_kind != shape_kind_none)
        position.xyz += sampleShape(particle).position - sampleShape(source).position;
    // Duplicates are offset along their velocity, so that they separate without blurring the trajectory.
    if (source.index != particle.index)
        position.xyz += nextVelocity.xyz * stepSeconds * (2.0 * randomFloat(particle.seed, 5u) - 1.0);
    nextPosition = position;
}
