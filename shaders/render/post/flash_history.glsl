// A tile's transition history for one metric. Each metric has a block of rows in the textures.
#include "render/post/flash.glsl"

// Each transition is stored as the seconds until it leaves the window.
uniform sampler2DRect trends;  // x: the current trend's extremum, y: its sign, zw: the two latest transitions
uniform sampler2DRect olderTransitions;  // the four transitions before those
uniform float deltaSeconds;              // since the previous frame

// Longer than one second, because analyzers assign different times to a slow transition.
const float kWindowSeconds = 1.1;

ivec2 getHistoryTexel(ivec2 tile, int metric) { return tile + ivec2(0, metric * kTileCount.y); }

// Packs a metric into one float. Chromaticity has 11 bits per coordinate, which a float represents exactly.
float packMetric(vec4 tile, int metric) {
    return metric == kChromaticityMetric ? dot(round(tile.zw * 2047.0), vec2(2048, 1)) : tile[metric];
}

// The distance by which `value` has reversed from the trend's extremum; negative if it continues the trend.
// Chromaticity increases toward pure red, and reverses only if one endpoint is a saturated red.
float computeReversal(int metric, float extremum, float direction, float value) {
    if (metric != kChromaticityMetric) return direction * (extremum - value);
    const vec2 kPureRed = vec2(0.4507, 0.5229);
    // The history is initialized to zero, which represents black.
    vec2 from = extremum == 0.0 ? computeChromaticity(vec3(0))
                                : vec2(floor(extremum / 2048.0), mod(extremum, 2048.0)) / 2047.0;
    vec2 to = vec2(floor(value / 2048.0), mod(value, 2048.0)) / 2047.0;
    if (direction * (distance(to, kPureRed) - distance(from, kPureRed)) < 0.0) return -1.0;
    return isSaturatedRed(from) || isSaturatedRed(to) ? distance(from, to) : 0.0;
}

// The limit is three flashes, which are six transitions.
bool isAtFlashLimit(ivec2 tile, int metric) {
    return fetchTexel(olderTransitions, getHistoryTexel(tile, metric)).w > deltaSeconds;
}
