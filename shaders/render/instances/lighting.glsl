// Metallic-roughness shading with a shadow-casting sun, three point lights and ambient sky light.
#include "gpu/math.glsl"

uniform vec4 eye;           // xyz: camera position, w: ambient intensity
uniform vec4 sunDirection;  // xyz: toward the sun, w: intensity
uniform vec4 lampPositions[3];
uniform vec4 lampIntensities[3];
uniform sampler2DShadow shadowMap;
uniform mat4 shadowFromWorld;
uniform float shadowTexelSize;  // in world units; 0 disables shadows

const vec3 kSunColor = vec3(1.0, 0.93, 0.82);
const vec3 kSkyColor = vec3(0.55, 0.7, 1.0);

struct Surface {
    vec3 position;
    vec3 normal;
    vec3 color;
    float metallic;
    float roughness;
};

// 1 in full sunlight, 0 in shadow.
float sampleShadow(Surface surface) {
    // The normal offset prevents shadow acne.
    vec3 shadowPosition =
        (shadowFromWorld *
         vec4(surface.position + shadowTexelSize * (1.5 * surface.normal + sunDirection.xyz), 1))
            .xyz;
    float shadowFade =
        shadowTexelSize > 0.0 ? clamp(8.0 * (1.0 - maxComponent(abs(shadowPosition))), 0.0, 1.0) : 0.0;
    return mix(1.0, texture(shadowMap, 0.5 + 0.5 * shadowPosition), shadowFade);
}

vec3 computeF0(Surface surface) { return mix(vec3(0.04), surface.color, surface.metallic); }

// The BRDF times N.L: Lambert, and GGX with Kelemen visibility. It is scaled so that white diffuse
// reflects 1.
vec3 evaluateBrdf(Surface surface, vec3 toEye, vec3 toLight) {
    float nDotL = max(dot(surface.normal, toLight), 0.0);
#ifdef DIFFUSE_ONLY
    return surface.color * nDotL;
#else
    vec3 halfway = safeNormalize(toEye + toLight);
    float lDotH = max(dot(toLight, halfway), 0.0);
    float nDotH = max(dot(surface.normal, halfway), 0.0);
    float alphaSquared = surface.roughness * surface.roughness * surface.roughness * surface.roughness;
    float denominator = nDotH * nDotH * (alphaSquared - 1.0) + 1.0;
    float schlickSquared = (1.0 - lDotH) * (1.0 - lDotH);
    vec3 fresnel = mix(computeF0(surface), vec3(1), schlickSquared * schlickSquared * (1.0 - lDotH));
    float specular = alphaSquared / (4.0 * denominator * denominator * max(lDotH * lDotH, 0.05));
    return (surface.color * (1.0 - surface.metallic) + fresnel * specular) * nDotL;
#endif
}

// `occlusion` scales the ambient light.
vec3 shadeSurface(Surface surface, float occlusion) {
    vec3 toEye = safeNormalize(eye.xyz - surface.position);
    vec3 sum =
        evaluateBrdf(surface, toEye, sunDirection.xyz) * kSunColor * (sunDirection.w * sampleShadow(surface));
    for (int lampIndex = 0; lampIndex < 3; ++lampIndex) {
        vec3 toLamp = lampPositions[lampIndex].xyz - surface.position;
        float inverseDistance = inversesqrt(dot(toLamp, toLamp) + 0.01);
        sum += evaluateBrdf(surface, toEye, toLamp * inverseDistance) * lampIntensities[lampIndex].rgb *
               (inverseDistance * inverseDistance);
    }
    // The ambient light is brightest at the zenith. Metals sample it along the reflection vector.
    float elevation = mix(surface.normal.y, reflect(-toEye, surface.normal).y, surface.metallic);
    return sum + surface.color * kSkyColor * (occlusion * eye.w * (0.6 + 0.4 * elevation));
}
