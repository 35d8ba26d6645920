// Accumulates each particle's radiance with integer atomics. The sums are order-independent, so frames are
// deterministic.
#include "render/points/packed_color.glsl"
#include "render/points/projection.glsl"

layout(local_size_x = 64) in;
layout(std430, binding = 0) buffer Sums { uint sums[]; };

uint packFields(uvec3 fields) { return fields.r + fields.g + fields.b; }

// Bit n is set if the addition carried out of bit n.
uint computeCarries(uint previous, uint addend) {
    return (previous & addend) | ((previous | addend) & ~(previous + addend));
}

// A carry also adds one unit to the next field: an order-independent error of 1/2000 of the radiance.
void accumulate(int pixelIndex, vec3 radiance) {
    uvec3 fixedPoint = uvec3(ivec3(radiance));
    uint fine = packFields((fixedPoint & kFineMasks) << kFineShifts);
    uvec3 carries =
        uvec3(computeCarries(atomicAdd(sums[2 * pixelIndex], fine), fine)) >> (kFineShifts + kFineBits - 1u) &
        1u;
    uint coarse = packFields(((fixedPoint >> kFineBits) + carries) << kCoarseShifts);
    if (coarse == 0u) return;
    if ((computeCarries(atomicAdd(sums[2 * pixelIndex + 1], coarse), coarse) &
         packFields(uvec3(512) << kCoarseShifts)) != 0u) {
        atomicOr(sums[2 * pixelIndex + 1], kSaturated);
    }
}

void main() {
    ParticleId particle = getParticleId(
        ivec2(min(int(gl_GlobalInvocationID.x), columnCount - 1), firstRow + int(gl_GlobalInvocationID.y)));
    ProjectedPoint point = projectParticle(particle);

    // The buffer's one-pixel border saves a bounds check for each corner of a soft point.
    vec2 size = 2.0 * projection.zw;
    vec2 position = point.pixel + (render_soft != 0 ? 0.5 : 1.0);
    bool isInViewport = point.isVisible && int(gl_GlobalInvocationID.x) < columnCount &&
                        all(greaterThanEqual(position, vec2(0))) && all(lessThan(position, size + 1.0));
    // With the workaround, a culled particle adds zero to a scattered pixel.
#ifndef WORKAROUND_SPLAT_CULLED_PARTICLES
    if (!isInViewport) return;
#endif
    vec2 corner = isInViewport ? position : particle.quasiRandom * vec2(size.x, min(size.y, 8.0));
    int pixelIndex = getSplatIndex(ivec2(corner) - 1, int(size.x));
    vec3 radiance = isInViewport ? point.radiance * kFixedPointScale : vec3(0);
    // Stochastic rounding preserves radiance below one fixed-point unit.
    float dither = 0.999 * toUnitFloat(particle.seed * 0x2c1b3c6du);
    if (render_soft == 0) {
        accumulate(pixelIndex, radiance + dither);
    } else {
        const int kNextColumn = 4;
        int nextRowIndex = getSplatIndex(ivec2(corner) - ivec2(1, 0), int(size.x));
        vec2 nextWeight = fract(corner);
        vec2 weight = 1.0 - nextWeight;
        accumulate(pixelIndex, radiance * (weight.x * weight.y) + dither);
        accumulate(pixelIndex + kNextColumn, radiance * (nextWeight.x * weight.y) + dither);
        accumulate(nextRowIndex, radiance * (weight.x * nextWeight.y) + dither);
        accumulate(nextRowIndex + kNextColumn, radiance * (nextWeight.x * nextWeight.y) + dither);
    }
}
