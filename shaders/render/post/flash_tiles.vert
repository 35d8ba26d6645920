// One quad per tile with a nonzero blend weight at any corner. Other quads are degenerate and shade no
// pixels.
#include "render/post/flash.glsl"

uniform sampler2DRect blendWeights;

out float blendWeight;

// The maximum over the four adjacent tiles, so that the weight is continuous across tile edges.
float getCornerWeight(ivec2 corner) {
    float maxWeight = 0.0;
    for (int index = 0; index < 4; ++index) {
        maxWeight = max(maxWeight, fetchTexel(blendWeights, clamp(corner - ivec2(index & 1, index >> 1),
                                                                  ivec2(0), kTileCount - 1))
                                       .x);
    }
    return maxWeight;
}

void main() {
    int index = gl_VertexID / 6;
    ivec2 tile = ivec2(index % kTileCount.x, index / kTileCount.x);
    ivec2 corner =
        tile + (ivec2(0x32, 0x2c) >> (gl_VertexID % 6) & 1);  // the bits list two triangles' x and y
    blendWeight = getCornerWeight(corner);
    bool isBlended = getCornerWeight(tile) + getCornerWeight(tile + 1) + getCornerWeight(tile + ivec2(0, 1)) +
                         getCornerWeight(tile + ivec2(1, 0)) >
                     0.0;
    gl_Position = vec4(isBlended ? 2.0 * vec2(corner) / vec2(kTileCount) - 1.0 : vec2(2), 0, 1);
}
