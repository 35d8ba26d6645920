// Downsamples one bloom level with four bilinear samples.
#include "gpu/math.glsl"
#include "render/post/box_filter.glsl"

uniform sampler2DRect source;
uniform vec2 sampleOffset;
uniform float compression;  // suppresses fireflies in the first level

noperspective in vec2 uv;
out vec4 fragColor;

void main() {
    vec3 mean = sampleBox4(source, uv, sampleOffset);
    fragColor = vec4(mean / (1.0 + compression * maxComponent(mean)), 0);
}
