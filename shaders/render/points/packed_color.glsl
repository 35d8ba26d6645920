// The splat buffer's pixel format: two words, each with fixed-point red, green and blue fields. One atomic
// add updates the fine word, and the coarse word counts the overflows of its fields. If the coarse word
// overflows too, at thousands of times the radiance of white, its lowest bit is set until the next clear.

const float kFixedPointScale = 256.0;
const uvec3 kFineBits = uvec3(11, 11, 10);
const uvec3 kFineShifts = uvec3(0, 11, 22);
const uvec3 kFineMasks = (uvec3(1) << kFineBits) - 1u;
const uvec3 kCoarseShifts = uvec3(1, 11, 21);
const uint kCoarseMask = 1023u;
const uint kSaturated = 1u;
const float kSaturatedRadiance = 4096.0;

// Pixels are tiled in strips of four rows so that a block of pixels shares cache lines.
// The buffer has a border of one pixel, which `width` excludes.
int getSplatIndex(ivec2 pixel, int width) {
    return ((pixel.y + 4 >> 2) * (width + 2) + pixel.x + 1) * 4 + (pixel.y & 3);
}

vec3 unpackRadiance(uvec2 words) {
    uvec3 fixedPoint =
        (words.xxx >> kFineShifts & kFineMasks) | (words.yyy >> kCoarseShifts & kCoarseMask) << kFineBits;
    return (words.y & kSaturated) != 0u ? vec3(kSaturatedRadiance)
                                        : vec3(ivec3(fixedPoint)) / kFixedPointScale;
}
