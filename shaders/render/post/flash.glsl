// Shared by the flash limiter's passes. They track three metrics per tile of a coarse grid: relative
// luminance, the amount of saturated red (WCAG 2.1), and chromaticity to or from saturated red (WCAG 2.2).
// A tile's texel stores them in x, y and zw.
#include "gpu/texels.glsl"

const ivec2 kTileCount = ivec2(32, 18);
const int kCellsPerTileSide = 4;

const int kMetricCount = 3;
const int kChromaticityMetric = 2;

// The change in each metric that counts as a transition: WCAG's 0.1, 0.0625 and 0.2, less a margin.
const vec3 kTransitionThreshold = vec3(0.085, 0.055, 0.17);

// CIE 1976 u'v' of linear sRGB. It is undefined for black, so an offset makes the darkest 10 levels neutral.
vec2 computeChromaticity(vec3 linear) {
    vec3 xyz =
        (linear + 0.0004) * mat3(0.4124, 0.3576, 0.1805, 0.2126, 0.7152, 0.0722, 0.0193, 0.1192, 0.9505);
    return vec2(4, 9) * xyz.xy / dot(xyz, vec3(1, 15, 3));
}

// R / (R + G + B) is at least 0.8, less a margin.
bool isSaturatedRed(vec2 uv) {
    vec3 xyz = vec3(9.0 * uv.x, 4.0 * uv.y, 12.0 - 3.0 * uv.x - 20.0 * uv.y);
    vec3 linear = xyz * mat3(3.2406, -1.5372, -0.4986, -0.9689, 1.8758, 0.0415, 0.0557, -0.2040, 1.0570);
    return linear.r >= 0.76 * (linear.r + linear.g + linear.b);
}

// A cubic approximation of the sRGB transfer function.
vec3 decodeSrgb(vec3 color) { return color * (color * (color * 0.305306 + 0.682171) + 0.012523); }

// Inverts decodeSrgb() by Newton's method.
vec3 encodeSrgb(vec3 linear) {
    vec3 color = sqrt(linear);
    for (int iteration = 0; iteration < 2; ++iteration)
        color -= (decodeSrgb(color) - linear) / (color * (color * 0.915918 + 1.364342) + 0.012523);
    return color;
}
