// A mesh with a glTF material. With SHADOW, it writes only depth.
#include "render/instances/lighting.glsl"
#include "render/instances/material.glsl"

uniform vec4 material;  // metallic, roughness, glow

in vec3 worldPosition;
in vec3 normal;
in vec4 tint;
flat in vec2 exposureAndGlow;
flat in vec3 instanceColor;
out vec4 fragColor;

void main() {
    vec4 baseColor = sampleBaseColor();
#ifndef SHADOW
    baseColor.rgb *= tint.rgb;
    vec3 shadingNormal = computeShadingNormal(worldPosition, safeNormalize(normal));
    Surface surface = Surface(worldPosition, gl_FrontFacing ? shadingNormal : -shadingNormal, baseColor.rgb,
                              material.x, material.y);
    vec3 lit = emission.a != 0.0 ? baseColor.rgb : shadeSurface(surface, sampleOcclusion());
    vec3 radiance =
        lit + instanceColor * sampleEmission() + baseColor.rgb * (material.z + 0.25 * exposureAndGlow.y);
    fragColor =
        tint.a * mix(1.0, baseColor.a, shadingOptions.w) * vec4(min(radiance * exposureAndGlow.x, 1000.0), 1);
#endif
    // Last, because derivatives are undefined after a discard.
    if (baseColor.a < alphaRange.x || baseColor.a >= alphaRange.y) discard;
}
