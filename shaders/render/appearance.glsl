// A particle's color and brightness, shared by the point and instance renderers.
#include "sim/particle.glsl"
#include "render/palette.glsl"

uniform float ticksAgo;
uniform float cameraDistance;

const float kSparkleBrightness = 40.0;

float computePaletteCoordinate(vec4 position, vec3 velocity, ParticleId particle) {
    float coordinate = colour_shift + colour_x * position.x + colour_y * position.y +
                       colour_age * position.w + colour_band * particle.quasiRandom.x;
    if (colour_random != 0.0) coordinate += colour_random * randomFloat(particle.seed, 7u);
    if (colour_radius != 0.0) coordinate += colour_radius * length(position.xyz);
    if (colour_speed != 0.0) coordinate += colour_speed * length(velocity);
    if (colour_force != 0.0)
        coordinate += colour_force * log2(1.0 + fetchTexel(accelerations, particle.texel).w);
    return 1.0 - abs(2.0 * fract(0.5 * coordinate) - 1.0);
}

vec3 computeColor(vec4 position, vec3 velocity, ParticleId particle) {
    if (colour_from == colour_from_cube) return clamp(vec3(position.xy, -position.y) + 0.5, 0.0, 1.0);
    if (colour_from == colour_from_image) return decodeGamma(unpackColor(getImagePoint(particle).z));
    return samplePalette(computePaletteCoordinate(position, velocity, particle));
}

// The fade-in and fade-out factor in [0, 1]; 0 for a delayed or expired particle.
float computeLifetimeFade(float age) {
    if (emit_life_max == 0.0) return 1.0;
    vec2 fades = min((vec2(age, 1.0 - age) + 1e-6) / (vec2(emit_fade_in, emit_fade_out) + 1e-6), 1.0);
    return isAlive(age) ? fades.x * fades.y : 0.0;
}

float computeBrightness(float glow, float depth, ParticleId particle) {
    float brightness = 1.0 + glow;
    if (render_depth_fade != 0.0) brightness *= exp2(min(render_depth_fade * (cameraDistance - depth), 2.0));
    if (render_band_light != 0.0)
        brightness *=
            mix(1.0, 3.0 * sampleSpectrum(quantize(particle.quasiRandom.x, kBandCount)), render_band_light);
    if (render_sparkle != 0.0 && hash(particle.seed ^ sparkleSeed) < 0x01800000u)
        brightness += render_sparkle * kSparkleBrightness;
    return brightness;
}

// Applies the mirror and kaleidoscope. Each particle appears in one of the copies, so symmetry adds no draws.
vec2 applySymmetry(vec2 position, uint seed) {
    if (render_mirror == render_mirror_sideways || render_mirror == render_mirror_both)
        position.x *= (seed & 1u) == 0u ? 1.0 : -1.0;
    if (render_mirror >= render_mirror_upright) position.y *= (seed & 2u) == 0u ? 1.0 : -1.0;
    if (render_kaleidoscope != 0.0)
        position = rotate2d(
            position, sampleCircle(floor(toUnitFloat(seed) * render_kaleidoscope) / render_kaleidoscope));
    return position;
}
