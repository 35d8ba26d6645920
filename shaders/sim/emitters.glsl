// Emitters: the position, velocity and age of a spawned particle.
#include "sim/attractors.glsl"
#include "sim/shapes.glsl"

uniform mat3 worldFromEmitter;

struct SpawnState {
    vec3 position;
    vec3 velocity;
    float age;
};

vec3 randomInBall(uint seed, uint stream) {
    // The maximum of three uniform numbers has the distribution of a cube root, and is cheaper.
    float radius = 0.5 + 0.5 * maxComponent(randomSignedVec3(hash(seed + stream)));
    return sampleSphere(randomFloat(seed, stream + 1u), randomFloat(seed, stream + 2u)) * radius;
}

vec3 randomInCone(uint seed) {
    float cosPolar = mix(cos(radians(emit_cone_min)), cos(radians(emit_cone_max)), randomFloat(seed, 10u));
    return sampleSphere(0.5 + 0.5 * cosPolar,
                        mix(emit_heading_min, emit_heading_max, randomFloat(seed, 11u)) / -360.0);
}

// The `emit.push` force, which is random per particle and constant over time.
vec3 getConstantForce(ParticleId particle) {
    vec3 minimum = vec3(emit_push_x_min, emit_push_y_min, emit_push_z_min);
    vec3 maximum = vec3(emit_push_x_max, emit_push_y_max, emit_push_z_max);
    return minimum + (maximum - minimum) * (0.5 + 0.5 * randomSignedVec3(hash(particle.seed + 3u)));
}

SpawnState spawnParticle(ParticleId particle, ShapeSample shape) {
    uint seed = particle.seed ^ tickSeed;
    float strand = quantize(particle.quasiRandom.x, emit_strands);
    bool hasStrands = emit_strands != 0.0;
    float azimuth = hasStrands ? strand * emit_strands * 0.618034 : randomFloat(seed, 1u);

    vec3 local = hasStrands ? sampleSphere(strand, azimuth) * sqrt(fract(strand * emit_strands * 0.754878))
                            : randomInBall(seed, 2u);
    if (emit_from == emit_from_point) local = vec3(0);
    if (emit_from == emit_from_box) local = 2.0 * vec3(strand, randomVec2(seed)) - 1.0;
    if (emit_from == emit_from_sphere) local = sampleSphere(strand, azimuth);
    if (emit_from == emit_from_ring) local = vec3(sampleCircle(strand), 0).xzy;
    if (emit_from == emit_from_disc) local = vec3(sampleCircle(azimuth) * sqrt(strand), 0).xzy;

    vec3 offset = worldFromEmitter * (local * emit_size * vec3(emit_width, emit_height, emit_depth));
    vec3 outward = worldFromEmitter * local;
    if (emit_from == emit_from_shape) {
        offset = shape.position;
        outward = shape.normal;
    }
    if (emit_from == emit_from_attractors) offset += getAssignedAttractor(particle);
    if (emit_from == emit_from_bands) offset += getBandAttractor(particle).xyz;
    if (emit_spread != 0.0) offset += emit_spread * randomInBall(seed, 7u);
    vec3 minimum = vec3(emit_x_min, emit_y_min, emit_z_min);
    offset += minimum + (vec3(emit_x_max, emit_y_max, emit_z_max) - minimum) *
                            vec3(randomVec2(seed + 1u), randomFloat(seed, 12u));

    vec3 velocity = emit_outward * outward;
    if (emit_speed_min != 0.0 || emit_speed_max != 0.0) {
        velocity += mix(emit_speed_min, emit_speed_max, randomFloat(seed, 13u)) *
                    (worldFromEmitter * randomInCone(seed));
    }
    float delay = emit_delay_min + (emit_delay_max - emit_delay_min) * randomFloat(seed, 14u);
    return SpawnState(vec3(emit_x, emit_y, emit_z) + offset, velocity, -delay / getLifetime(particle));
}
