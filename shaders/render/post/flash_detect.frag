// Writes the flash mask, for rising and falling transitions. xy: the blend weight of the previous frame that
// prevents a transition over the limit. zw: 1 if the tile is making such a transition, or has just made one.
#include "render/post/flash_history.glsl"

uniform sampler2DRect displayedTiles;
uniform sampler2DRect candidateTiles;

out vec4 flashMask;

// Of the transition threshold. The margin covers quantization to eight bits.
const float kAllowedFraction = 0.75;
const float kConcurrentSeconds = 0.04;

void main() {
    ivec2 tile = ivec2(gl_FragCoord.xy);
    flashMask = vec4(0);
    for (int metric = 0; metric < kMetricCount; ++metric) {
        if (!isAtFlashLimit(tile, metric)) continue;
        vec4 trend = fetchTexel(trends, getHistoryTexel(tile, metric));
        float displayedReversal =
            computeReversal(metric, trend.x, trend.y, packMetric(fetchTexel(displayedTiles, tile), metric));
        float candidateReversal =
            computeReversal(metric, trend.x, trend.y, packMetric(fetchTexel(candidateTiles, tile), metric));
        float excess =
            candidateReversal - max(kAllowedFraction * kTransitionThreshold[metric], displayedReversal);
        vec2 directionMask = trend.y > 0.0 ? vec2(1, 0) : vec2(0, 1);
        // Chromaticity is not linear in the blend weight, so its weight is 1.
        if (excess > 0.0)
            flashMask = max(flashMask,
                            vec4(directionMask.yx * (metric == kChromaticityMetric
                                                         ? 1.0
                                                         : excess / (candidateReversal - displayedReversal)),
                                 directionMask.yx));
        if (trend.z - deltaSeconds > kWindowSeconds - kConcurrentSeconds)
            flashMask.zw = max(flashMask.zw, directionMask);
    }
}
