// Particle state textures, per-particle constants, and the audio texture.
#include "gpu/math.glsl"
#include "gpu/texels.glsl"

uniform sampler2DRect positions;      // w: age / lifetime; < 0 is delayed, [0, 1) is alive, >= 1 is expired
uniform sampler2DRect velocities;     // w: glow from shock waves
uniform sampler2DRect accelerations;  // w: smoothed force magnitude
uniform sampler2D audioTexture;       // x: spectrum, y: waveform
uniform sampler2DRect imagePoints;    // xy: position, z: packed color, w: jitter size
uniform int stateHeight;    // of the state textures, in texels
uniform int particleCount;  // of this preset; indices fill the state textures in column-major order
uniform float stepSeconds;
uniform uint sceneSeed;    // constant for the layer
uniform uint tickSeed;     // changes every tick
uniform uint sparkleSeed;  // changes every few ticks; selects the particles that sparkle

const float kBandCount = 16.0;  // audio spectrum bands, as in audio/analysis/signals.hpp

// Constant for a particle across respawns.
struct ParticleId {
    ivec2 texel;
    int index;
    uint seed;  // a hash of the index and sceneSeed, for randomFloat()
    // In [0, 1). x selects the audio band, curve, strand and attractor, and y the position along a curve.
    vec2 quasiRandom;
};

ParticleId getParticleId(ivec2 texel, int height) {
    int index = texel.x * height + texel.y;
    uint sequenceIndex = uint(index) + sceneSeed;
    // The R2 low-discrepancy sequence covers the unit square more evenly than random numbers, which reduces
    // noise. The multipliers are its two increments in 0.32 fixed point.
    vec2 quasiRandom =
        vec2(toUnitFloat(sequenceIndex * 0xc13fa9a9u), toUnitFloat(sequenceIndex * 0x91e10da7u));
    return ParticleId(texel, index, hash(sequenceIndex), quasiRandom);
}

ParticleId getParticleId(ivec2 texel) { return getParticleId(texel, stateHeight); }

// Uniform between `minimum` and `maximum`, and constant for a particle across respawns. Each `stream` gives
// an independent value.
float randomInRange(ParticleId particle, uint stream, float minimum, float maximum) {
    return mix(minimum, maximum, randomFloat(particle.seed, stream));
}

// Returns the lifetime in seconds, which is constant for a particle across respawns.
float getLifetime(ParticleId particle) {
    return max(mix(emit_life_min, emit_life_max, toUnitFloat(particle.seed << 8)), 1e-3);
}
bool isAlive(float age) { return emit_life_max == 0.0 || (age >= 0.0 && age < 1.0); }

float sampleSpectrum(float u) { return textureLod(audioTexture, vec2(u, 0.5), 0.0).x; }
float sampleWaveform(float u) { return textureLod(audioTexture, vec2(u, 0.5), 0.0).y; }

// imagePoints is 512 x 512 texels, and repeats across larger state textures.
vec4 getImagePoint(ParticleId particle) { return fetchTexel(imagePoints, particle.texel & 511); }

// Maps a draw index to a texel, in row-major order over the rows being drawn.
uniform int firstRow;
uniform int columnCount;
ivec2 getDrawTexel(int drawIndex) {
    return ivec2(drawIndex % columnCount, firstRow + drawIndex / columnCount);
}
