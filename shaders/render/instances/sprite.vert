// A sprite's quad.
#include "render/instances/instance.glsl"

uniform float alphaScale;  // 1 for alpha blending, 0 for additive blending

out vec2 uv;
flat out vec4 tint;

void main() {
    uv = 0.5 + 0.5 * getQuadCorner();
    tint = color.a * vec4(color.rgb * side.w, alphaScale);
    gl_Position = clipFromWorld * vec4(getQuadPosition(getQuadCorner()), 1);
}
