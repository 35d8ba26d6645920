// Integrates one particle over one tick. To add a force, write its function, call it from sumForces() or
// sumVelocityFields(), and declare its parameters in the parameter table.
//
// ShaderVariantCache declares the preset parameters: `emit.life_max` becomes `emit_life_max`, and each choice
// a constant such as `walls_mode_respawn`. A parameter may be a compile-time constant, in which case a
// `!= 0.0` test removes the unused code.
#include "sim/velocity_fields.glsl"
#include "sim/attractors.glsl"
#include "sim/chladni.glsl"
#include "sim/emitters.glsl"
#include "sim/flows.glsl"
#include "sim/shapes.glsl"
#include "sim/shock.glsl"
#include "sim/boundary.glsl"

uniform float velocityRetention;  // exp(-drag * stepSeconds)
// False once `emit.duration` has elapsed, until the emission repeats.
uniform bool isEmitting;
// With rate timing, the range of particle indices to spawn in this tick. It wraps at particleCount.
uniform int firstSpawnIndex;
uniform int spawnCount;

layout(location = 0) out vec4 nextPosition;
layout(location = 1) out vec4 nextVelocity;
layout(location = 2) out vec4 nextAcceleration;

const float kMaxSpeed = 100.0;
const float kGlowRetention = 0.88;   // per tick
const float kForceSampleWeight = 0.25;  // weight of the new sample in the force magnitude's moving average

// Returns xyz: force on a unit mass, w: glow (extra brightness from shock waves).
vec4 sumForces(vec3 position, float age, ParticleId particle, ShapeSample shape) {
    vec3 noise = randomSignedVec3(hash(particle.seed + tickSeed));
    vec4 force = vec4(sumAttractorForces(position, particle) + computePointerForce(position, particle) +
                          getConstantForce(particle),
                      0);
    if (motion_gather != 0.0) force.xyz -= motion_gather * position;
    if (motion_gravity != 0.0) force.y -= motion_gravity;
    if (motion_jitter != 0.0) force.xyz += motion_jitter * noise;
    if (bands_strength != 0.0) force.xyz += computeBandForce(position, particle);
    if (chladni_strength != 0.0) force.xyz += computeChladniForce(position, noise);
    if (shape_kind != shape_kind_none) force.xyz += computeShapeForce(position, age, particle, shape);
    if (shock_strength != 0.0) force += computeShockForce(position) * vec4(1, 1, 1, shock_glow);
    return force;
}

// The velocity to which drag relaxes the particle.
vec3 sumVelocityFields(vec3 position, ParticleId particle) {
    vec3 velocity = vec3(wind_x, wind_y, wind_z) * (1.0 + wind_spread * (2.0 * particle.quasiRandom.y - 1.0));
    if (curl_strength != 0.0) velocity += computeCurlVelocity(position);
    if (vortex_strength != 0.0) velocity += computeVortexVelocity(position);
    if (flow_kind != flow_kind_none) velocity += computeFlowVelocity(position, stepSeconds);
    return velocity;
}

bool shouldSpawn(ParticleId particle, bool isExpired) {
    if (emit_timing == emit_timing_rate) {
        int offset = particle.index - firstSpawnIndex;
        return (offset < 0 ? offset + particleCount : offset) < spawnCount;
    }
    bool isInBurst = emit_burst != 0.0 && randomFloat(particle.seed ^ tickSeed, 0u) < emit_burst;
    return (isExpired || isInBurst) && (emit_duration == 0.0 || isEmitting);
}

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    ParticleId particle = getParticleId(texel);
    vec4 position = fetchTexel(positions, texel);
    vec4 velocity = fetchTexel(velocities, texel);
    float smoothedForce = colour_force != 0.0 ? fetchTexel(accelerations, texel).w : 0.0;
    ShapeSample shape = sampleShape(particle);

    vec4 force = sumForces(position.xyz, position.w, particle, shape);
    bool isDelayed = (emit_delay_min != 0.0 || emit_delay_max != 0.0) && !isAlive(position.w);
    if (!isDelayed) {
        velocity.xyz = mix(sumVelocityFields(position.xyz, particle), velocity.xyz, velocityRetention) +
                       force.xyz * stepSeconds;
        velocity =
            vec4(clamp(velocity.xyz, -kMaxSpeed, kMaxSpeed), max(velocity.w * kGlowRetention, force.w));
        position.xyz += velocity.xyz * stepSeconds;
    }

    vec3 localPosition = position.xyz - getBoundsCenter();
    bool isOutOfBounds = walls_mode == walls_mode_respawn && isOutsideBounds(localPosition);
    if (walls_mode != walls_mode_respawn) applyBoundary(localPosition, velocity.xyz);
    // position.w is the normalized age. With an unlimited lifetime (0), only leaving the bounds expires it.
    if (emit_life_max != 0.0)
        position.w = isOutOfBounds ? 1.0 : min(position.w + stepSeconds / getLifetime(particle), 1.0);
    if (shouldSpawn(particle, emit_life_max != 0.0 ? position.w >= 1.0 : isOutOfBounds)) {
        SpawnState spawn = spawnParticle(particle, shape);
        localPosition = spawn.position - getBoundsCenter();
        position.w = spawn.age;
        velocity = vec4(spawn.velocity, 0);
    }
    if (motion_grounded != 0) {
        localPosition.y = floor_y - getBoundsCenter().y;
        velocity.y = 0.0;
    }

    nextPosition = vec4(getBoundsCenter() + clampToBounds(localPosition), position.w);
    nextVelocity = velocity;
    nextAcceleration = vec4(force.xyz, mix(smoothedForce, length(force.xyz), kForceSampleWeight));
}
