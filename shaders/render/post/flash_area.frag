// A tile's blend weight. Tiles are discarded where too few neighbors flash synchronously, as in ordinary
// motion.
#include "render/post/flash.glsl"

uniform sampler2DRect flashMask;

out vec4 blendWeight;

// WCAG allows 25% of a field of a third of the screen's width and height, which is 16 tiles.
// A lower count over a larger field leaves a margin.
const ivec2 kSearchRadius = ivec2(5, 3);
const float kMaxFlashingTiles = 13.0;

void main() {
    ivec2 tile = ivec2(gl_FragCoord.xy);
    vec2 requiredWeight = fetchTexel(flashMask, tile).xy;
    ivec2 first = clamp(tile - kSearchRadius, ivec2(0), kTileCount - 1 - 2 * kSearchRadius);
    ivec2 last = requiredWeight != vec2(0) ? first + 2 * kSearchRadius : first;
    vec2 flashingCount = vec2(0);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) flashingCount += fetchTexel(flashMask, ivec2(x, y)).zw;
    }
    requiredWeight *= vec2(greaterThan(flashingCount, vec2(kMaxFlashingTiles)));
    if (requiredWeight == vec2(0)) discard;
    blendWeight = vec4(max(requiredWeight.x, requiredWeight.y));
}
