// Tone-maps an HDR image, with bloom and dithering.
#include "gpu/math.glsl"
#include "render/hdr_image.glsl"

uniform vec2 viewportOrigin;
uniform float whitePoint;
uniform float toe;
uniform float dither;
uniform float masterLevel;

out vec4 fragColor;

// The shoulder compresses brightness and preserves hue. Higher radiance then desaturates toward white, which
// keeps detail over three more orders of magnitude. The square root approximates the display's gamma.
vec3 applyFilmicCurve(vec3 radiance) {
    float level = maxComponent(radiance) + 1e-7;
    // Equals mix(radiance, level, (level / sum)²) × level / (level + toe) / √(level² + 1), with one division.
    float sum = level + whitePoint;
    vec3 desaturated = radiance * (whitePoint * (level + sum)) + level * level * level;
    return sqrt(desaturated * (level / (sum * sum * (level + toe) * sqrt(level * level + 1.0))));
}

void main() {
    vec4 hdrColor = sampleHdrImage();
vec3 color = masterLevel * applyFilmicCurve(hdrColor.rgb);
    // R2 low-discrepancy dither. It is constant over time, and zero for black.
    vec2 pixel = viewportOrigin + floor(getHdrPixel());
    if (kDithers)
        color += dither * (fract(dot(pixel, vec2(0.7548777, 0.5698403))) - 0.5) *
                 min(maxComponent(color), 1.0 / 255.0);
    fragColor = vec4(color, kTransparent ? max(maxComponent(color), masterLevel * hdrColor.a) : 1.0);
}
