// Adds one bloom level to the upsampled sum of all the coarser levels.
#include "render/post/box_filter.glsl"

uniform sampler2DRect level;
uniform sampler2DRect coarserSum;
uniform vec2 sampleOffset;
uniform vec2 weights;  // x: of `level`, y: of `coarserSum`

noperspective in vec2 uv;
out vec4 fragColor;

void main() {
    fragColor = vec4(weights.x * texture(level, uv * vec2(textureSize(level))).rgb +
                         weights.y * sampleBox4(coarserSum, uv, sampleOffset),
                     0);
}
