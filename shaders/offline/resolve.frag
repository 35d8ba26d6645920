// Converts the accumulated linear light to a gamma-encoded frame with premultiplied alpha.
#include "gpu/math.glsl"
#include "gpu/texels.glsl"

uniform sampler2DRect accumulation;

out vec4 fragColor;

void main() {
    vec4 sum = fetchTexel(accumulation, ivec2(gl_FragCoord.xy));
    vec3 color = sqrt(sum.rgb);
    fragColor = vec4(color, max(sum.a, maxComponent(color)));
}
