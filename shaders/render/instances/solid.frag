// A lit ring or mesh. RING discards the fragments outside the annulus, and SHADOW writes only depth.
#include "render/instances/lighting.glsl"

uniform vec4 material;  // metallic, roughness, glow

in vec3 worldPosition;
in vec3 normal;
in vec4 tint;
flat in vec2 exposureAndGlow;
#ifdef RING
in vec2 ringPosition;
flat in vec2 radiiSquared;
#endif
out vec4 fragColor;

void main() {
#ifdef RING
    float radiusSquared = dot(ringPosition, ringPosition);
    if (radiusSquared < radiiSquared.x || radiusSquared > radiiSquared.y) discard;
#endif
#ifndef SHADOW
    vec3 shadingNormal = safeNormalize(normal);
#ifdef RING
    shadingNormal = faceforward(shadingNormal, worldPosition - eye.xyz, shadingNormal);
#else
    if (!gl_FrontFacing) shadingNormal = -shadingNormal;
#endif
    vec3 radiance =
        shadeSurface(Surface(worldPosition, shadingNormal, tint.rgb, material.x, material.y), 1.0) +
        tint.rgb * (material.z + 0.25 * exposureAndGlow.y);
    fragColor = tint.a * vec4(min(radiance * exposureAndGlow.x, 1000.0), 1);
#endif
}
