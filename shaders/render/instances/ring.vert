// A ring's bounding quad. At normalized age t, the outer radius is sqrt(t) and the inner radius is t squared.
#pragma uniforms_to_varyings
#include "render/instances/instance.glsl"

out vec3 worldPosition;
out vec3 normal;
out vec4 tint;
out vec2 ringPosition;
flat out vec2 radiiSquared;
flat out vec2 exposureAndGlow;

void main() {
    float age = center.w;
    ringPosition = getQuadCorner() * sqrt(age);
    radiiSquared = vec2(age * age * age * age, age);
    worldPosition = getQuadPosition(ringPosition);
    normal = normalize(cross(side.xyz, up.xyz));
    tint = color;
    exposureAndGlow = vec2(side.w, up.w);
    gl_Position = clipFromWorld * vec4(worldPosition, 1);
}
