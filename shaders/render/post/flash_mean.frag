// Computes a tile's metrics from the mean of its cells.
#include "render/post/flash.glsl"

uniform sampler2DRect cells;

out vec4 mean;

void main() {
    mean = vec4(0);
    for (int index = 0; index < kCellsPerTileSide * kCellsPerTileSide; ++index) {
        mean += fetchTexel(cells, ivec2(gl_FragCoord.xy) * kCellsPerTileSide +
                                      ivec2(index % kCellsPerTileSide, index / kCellsPerTileSide));
    }
    mean /= float(kCellsPerTileSide * kCellsPerTileSide);
    mean = vec4(dot(mean.rgb, vec3(0.2126, 0.7152, 0.0722)), mean.a, computeChromaticity(mean.rgb));
}
