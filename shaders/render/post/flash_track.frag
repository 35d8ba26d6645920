// Updates the transition history from the displayed frame.
#include "render/post/flash_history.glsl"

uniform sampler2DRect displayedTiles;

layout(location = 0) out vec4 nextTrend;
layout(location = 1) out vec4 nextOlder;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    int metric = texel.y / kTileCount.y;
    float value = packMetric(fetchTexel(displayedTiles, ivec2(texel.x, texel.y % kTileCount.y)), metric);
    vec4 trend = fetchTexel(trends, texel);
    vec2 latest = max(trend.zw - deltaSeconds, 0.0);
    vec4 older = max(fetchTexel(olderTransitions, texel) - deltaSeconds, 0.0);

    // The history is initialized to zero: black, with a falling trend.
    float direction = trend.y > 0.0 ? 1.0 : -1.0;
    float reversal = computeReversal(metric, trend.x, direction, value);
    if (reversal >= kTransitionThreshold[metric]) {
        nextTrend = vec4(value, -direction, kWindowSeconds, latest.x);
        nextOlder = vec4(latest.y, older.xyz);
    } else {
        nextTrend = vec4(reversal < 0.0 ? value : trend.x, direction, latest);
        nextOlder = older;
    }
}
