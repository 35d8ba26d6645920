// Parametric shapes that attract particles. A shape is a family of curves: `v` selects a curve and `u` runs
// along it.
#include "sim/particle.glsl"

uniform mat3 worldFromShape;

struct ShapeSample {
    vec3 position;
    vec3 normal;
};

ShapeSample sampleTube(vec3 center, vec3 side, vec3 up, float phase, float radius) {
    vec2 direction = sampleCircle(phase);
    vec3 normal = side * direction.x + up * direction.y;
    return ShapeSample(center + radius * normal, normal);
}

ShapeSample sampleTorus(float u, float v) {
    vec3 radial = vec3(sampleCircle(u), 0).xzy;
    return sampleTube(radial, radial, vec3(0, 1, 0), v + shape_twist * u, shape_thickness);
}

// A trefoil knot in the xy plane.
ShapeSample sampleKnot(float u, float v) {
    vec2 major = sampleCircle(2.0 * u);
    vec2 minor = sampleCircle(3.0 * u);
    float radius = 0.75 + 0.35 * minor.x;
    vec3 tangent = vec3(2.0 * radius * vec2(-major.y, major.x) - 1.05 * minor.y * major, 1.05 * minor.x);
    vec3 side = vec3(major * minor.x, minor.y);
    return sampleTube(vec3(major * radius, 0.35 * minor.y), side, cross(safeNormalize(tangent), side),
                      v + shape_twist * u, shape_thickness);
}

// A double helix along the x axis. Each strand has half of the curves.
ShapeSample sampleHelix(float u, float v) {
    vec3 radial = vec3(0, sampleCircle(shape_twist * u + 0.5 * floor(2.0 * v) + shape_slide));
    return sampleTube(vec3(2.0 * u - 1.0, 0, 0) + radial, radial, vec3(1.0 / shape_stretch, 0, 0), 2.0 * v,
                      shape_thickness);
}

ShapeSample samplePlane(float u, float v) {
    vec2 xz = 2.0 * vec2(u, v) - 1.0;
    float height = sin(5.0 * xz.x + 2.0 * sin(kTwoPi * (v + shape_slide))) *
                   cos(kTwoPi * (1.5 * v - 2.0 * shape_slide) + 3.0 * xz.x);
    return ShapeSample(vec3(xz.x, shape_thickness * height, xz.y), vec3(0, 1, 0));
}

// Rings that move along the z axis. The twist modulates their radius.
ShapeSample sampleTunnel(float u, float v) {
    vec2 radial = sampleCircle(u);
    float displacement = shape_thickness * cos(kTwoPi * (shape_twist * u + 2.0 * v));
    return ShapeSample(
        vec3(radial * (1.0 + displacement), (2.0 * fract(v + shape_slide) - 1.0) * shape_stretch),
        vec3(radial, 0));
}

// The edges of nested cubes, with a rotation that increases inward.
ShapeSample sampleCube(float u, float v) {
    float edge = floor(u * 12.0);
    vec3 corner =
        vec3(2.0 * fract(u * 12.0) - 1.0, 2.0 * mod(edge, 2.0) - 1.0, mod(edge, 4.0) < 2.0 ? -1.0 : 1.0);
    corner = edge < 4.0 ? corner : edge < 8.0 ? corner.yzx : corner.zxy;
    corner.xz = rotate2d(corner.xz, sampleCircle(shape_twist * v * cos(kTwoPi * shape_slide)));
    return ShapeSample(corner * (1.0 - shape_thickness * v), safeNormalize(corner));
}

// Maps a graph onto the x axis, or onto a ring with `shape.round`.
ShapeSample sampleGraph(float x, float y, float depth) {
    if (shape_round == 0) return ShapeSample(vec3(2.0 * x - 1.0, y, depth), vec3(0, y < 0.0 ? -1.0 : 1.0, 0));
    vec2 radial = sampleCircle(x + shape_slide).yx;
    return ShapeSample(vec3(radial * (1.0 + 0.5 * y), depth), vec3(radial, 0));
}

ShapeSample sampleSpectrumShape(float u, float v, float depth) {
    // A slow sine keeps the bars moving in silence.
    float idleLevel = 0.16 + 0.08 * sin(kTwoPi * (3.0 * v + 4.0 * shape_slide));
    float band = shape_round == 0 ? v : abs(2.0 * v - 1.0);
    return sampleGraph(v, (2.0 * u - 1.0) * (idleLevel + sampleSpectrum(band)), depth);
}

ShapeSample sampleWaveformShape(float u, float v) {
    float idleLevel = 0.2 * sin(kTwoPi * (3.0 * u + shape_twist * v + 4.0 * shape_slide));
    float taper = min(8.0 * u * (1.0 - u), 1.0);
    float wave = taper * sampleWaveform(u) * cos(kPi * 0.8 * v);
    return sampleGraph(u, idleLevel + wave, shape_thickness * (2.0 * v - 1.0));
}

ShapeSample sampleImageShape(ParticleId particle, float depth) {
    vec4 point = getImagePoint(particle);
    vec3 position = vec3(point.xy + point.w * (particle.quasiRandom - 0.5), depth);
    return ShapeSample(position, safeNormalize(position + vec3(0, 0, 0.3)));
}

ShapeSample sampleShape(ParticleId particle) {
    float v = quantize(particle.quasiRandom.x, shape_lines);
    float depth = shape_thickness * (2.0 * toUnitFloat(particle.seed) - 1.0);
    ShapeSample shape = ShapeSample(vec3(0), vec3(0, 1, 0));
    if (shape_kind == shape_kind_sphere) {
        // Circles of latitude or, with a twist, spirals from pole to pole.
        shape.position = shape_twist == 0.0
                             ? sampleSphere(v, particle.quasiRandom.y)
                             : sampleSphere(particle.quasiRandom.y,
                                            v + shape_twist * particle.quasiRandom.y + shape_slide);
        shape.normal = shape.position;
    }
    if (shape_kind == shape_kind_torus) shape = sampleTorus(particle.quasiRandom.y, v + shape_slide);
    if (shape_kind == shape_kind_knot) shape = sampleKnot(particle.quasiRandom.y, v + shape_slide);
    if (shape_kind == shape_kind_helix) shape = sampleHelix(particle.quasiRandom.y, v);
    if (shape_kind == shape_kind_plane) shape = samplePlane(particle.quasiRandom.y, v);
    if (shape_kind == shape_kind_tunnel) shape = sampleTunnel(particle.quasiRandom.y, v);
    if (shape_kind == shape_kind_cube) shape = sampleCube(particle.quasiRandom.y, v);
    if (shape_kind == shape_kind_spectrum) shape = sampleSpectrumShape(particle.quasiRandom.y, v, depth);
    if (shape_kind == shape_kind_waveform) shape = sampleWaveformShape(particle.quasiRandom.y, v);
    if (shape_kind == shape_kind_image) shape = sampleImageShape(particle, depth);
    if (shape_ripple != 0.0) {
        // A plane maps the spectrum along each curve, with the bass at the center.
        float band = shape_kind == shape_kind_plane ? abs(2.0 * particle.quasiRandom.y - 1.0) : v;
        shape.position += shape.normal * shape_ripple * sampleSpectrum(band);
    }
    if (shape_kind != shape_kind_tunnel) shape.position.x *= shape_stretch;
    return ShapeSample(worldFromShape * shape.position * shape_size, worldFromShape * shape.normal);
}

vec3 computeShapeForce(vec3 position, float age, ParticleId particle, ShapeSample shape) {
    float attachment = 1.0;
    if (shape_loose != 0.0)
        attachment = randomFloat(particle.seed, 1u) < shape_loose ? clamp(1.0 - 5.0 * age, 0.0, 1.0) : 1.0;
    vec3 force = shape_pull * attachment * (shape.position - position);
    if (shape_blow != 0.0)
        force += shape_blow * shape.normal *
                 (0.25 + 1.5 * randomFloat(particle.seed, 2u) * randomFloat(particle.seed, 3u));
    return force;
}
