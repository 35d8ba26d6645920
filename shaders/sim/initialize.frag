// Spawns every particle at its emitter. Particles that respawn continuously start at a random age, so that
// they do not expire together.
#include "sim/emitters.glsl"
#include "sim/boundary.glsl"

layout(location = 0) out vec4 nextPosition;
layout(location = 1) out vec4 nextVelocity;
layout(location = 2) out vec4 nextAcceleration;

void main() {
    ParticleId particle = getParticleId(ivec2(gl_FragCoord.xy));
    SpawnState spawn = spawnParticle(particle, sampleShape(particle));
    vec3 localPosition = spawn.position - getBoundsCenter();
    if (walls_mode == walls_mode_wrap) applyBoundary(localPosition, spawn.velocity);
    float age = emit_timing == emit_timing_rate ? 1.0
                : emit_duration != 0.0          ? spawn.age
                                                : randomFloat(particle.seed, 4u);
    nextPosition = vec4(getBoundsCenter() + clampToBounds(localPosition), age);
    if (motion_grounded != 0) nextPosition.y = floor_y;
    nextVelocity = vec4(spawn.velocity, 0);
    nextAcceleration = vec4(0);
}
