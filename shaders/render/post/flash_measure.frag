// The mean linear color (rgb) and saturated red amount (a) of one cell of a tile.
#include "render/post/flash.glsl"

uniform sampler2D frame;

out vec4 cellMean;

const int kSampleCount = 12;

void main() {
    vec2 cell = floor(gl_FragCoord.xy);
    vec2 cellSize = vec2(textureSize(frame, 0)) / vec2(kTileCount * kCellsPerTileSide);
    vec4 sum = vec4(0);
    for (int index = 0; index < kSampleCount; ++index) {
        // A golden-ratio lattice, which does not alias with regular patterns.
        vec2 offset = vec2(fract(float(index) * 0.618034), float(index) / float(kSampleCount));
        vec3 linear = decodeSrgb(texelFetch(frame, ivec2((cell + offset) * cellSize), 0).rgb);
        float red = linear.r >= 3.0 * (linear.g + linear.b) ? linear.r - linear.g - linear.b : 0.0;
        sum += vec4(linear, red);
    }
    cellMean = sum / float(kSampleCount);
}
