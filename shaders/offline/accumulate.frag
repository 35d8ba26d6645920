// Adds one weighted subframe in linear light, downsampled by a box filter. Squaring inverts the tone map's
// gamma.
#include "gpu/math.glsl"

uniform sampler2D subframe;
uniform int blockSize;
uniform float weight;

out vec4 fragColor;

// A point on a smaller pixel is brighter, so the tone map's shoulder compresses it more. Blocks are averaged
// with the shoulder inverted, or supersampling would darken the frame. A strength below 1 keeps white finite.
const float kShoulderStrength = 0.998;

void main() {
    ivec2 corner = ivec2(gl_FragCoord.xy) * blockSize;
    vec4 sum = vec4(0);
    for (int y = 0; y < blockSize; ++y) {
        for (int x = 0; x < blockSize; ++x) {
            vec4 pixel = texelFetch(subframe, corner + ivec2(x, y), 0);
            vec3 linear = pixel.rgb * pixel.rgb;
            sum += vec4(
                linear * inversesqrt(1.0 - kShoulderStrength * maxComponent(linear) * maxComponent(linear)),
                pixel.a);
        }
    }
    vec4 mean = sum / float(blockSize * blockSize);
    fragColor = weight * vec4(mean.rgb * inversesqrt(1.0 + kShoulderStrength * maxComponent(mean.rgb) *
                                                               maxComponent(mean.rgb)),
                              mean.a);
}
