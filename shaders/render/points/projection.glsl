// A particle's pixel position and radiance, shared by both point rasterizers.
#include "render/appearance.glsl"

uniform mat4 viewFromWorld;
uniform vec4 projection;  // x: focal length in pixels, zw: viewport center in pixels
uniform float particleRadiance;

// More radiance from one particle would not change a saturated pixel, and would overflow the splat buffer.
const float kMaxRadiance = 1000.0;
const float kNearPlane = 0.05;

struct ProjectedPoint {
    vec2 pixel;
    vec3 radiance;
    bool isVisible;
};

ProjectedPoint projectParticle(ParticleId particle) {
    vec4 position = fetchTexel(positions, particle.texel);
    vec4 velocity = fetchTexel(velocities, particle.texel);
    // Each particle has a constant shutter time (x) and lens sample (yz), so the blur does not flicker.
    vec3 cameraSample = randomSignedVec3(hash(particle.seed + 1u)) * 0.5 + 0.5;

    // Extrapolating along the velocity, instead of using the previous position, is also correct after a
    // respawn.
    vec3 worldPosition =
        position.xyz - velocity.xyz * stepSeconds * (ticksAgo + render_shutter * cameraSample.x);
    vec3 viewPosition = (viewFromWorld * vec4(worldPosition, 1)).xyz;
    float depth = max(-viewPosition.z, kNearPlane);
    vec2 projected = viewPosition.xy / depth;
    if (render_aperture != 0.0) {
        projected += render_aperture * (1.0 / depth - 1.0 / max(cameraDistance + render_focus, kNearPlane)) *
                     sqrt(cameraSample.y) * sampleCircle(cameraSample.z);
    }
    float brightness =
        particleRadiance * computeLifetimeFade(position.w) * computeBrightness(velocity.w, depth, particle);
    vec3 radiance = computeColor(position, velocity.xyz, particle) * min(brightness, kMaxRadiance);
    return ProjectedPoint(applySymmetry(projected, hash(particle.seed + 2u)) * projection.x + projection.zw,
                          radiance, -viewPosition.z > kNearPlane && particle.index < particleCount);
}
