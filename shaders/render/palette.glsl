// Palette lookup.
#include "gpu/texels.glsl"

uniform sampler2DRect palette;

// Gamma 2, the inverse of the tone map's square root, so that a color is displayed as specified.
vec3 decodeGamma(vec3 color) { return color * color; }

vec3 samplePalette(float coordinate) {
    return decodeGamma(fetchTexel(palette, ivec2(coordinate * 255.0 + 0.5, 0)).rgb);
}
