// A glTF material's textures, alpha mode and emission, for material.frag.
#include "gpu/math.glsl"

uniform sampler2D baseColorTexture;
uniform sampler2D emissiveTexture;
uniform sampler2D normalTexture;
uniform sampler2D occlusionTexture;
uniform vec4 emission;        // rgb: emissive factor; a: 1 if unlit
uniform vec4 shadingOptions;  // normal scale, occlusion strength, 1 if flat shaded, 1 if blended
uniform vec2 alphaRange;      // a fragment is kept if x <= alpha < y

in vec4 colorTexCoords;   // base color, emissive
in vec4 detailTexCoords;  // normal, occlusion
in float vertexAlpha;

// Linear color (gamma 2) with straight alpha.
vec4 sampleBaseColor() {
    vec4 texel = texture(baseColorTexture, colorTexCoords.xy);
    return vec4(texel.rgb * texel.rgb, texel.a * vertexAlpha);
}

vec3 sampleEmission() {
    if (emission.rgb == vec3(0)) return vec3(0);
    vec3 texel = texture(emissiveTexture, colorTexCoords.zw).rgb;
    return emission.rgb * texel * texel;
}

float sampleOcclusion() {
    return shadingOptions.y == 0.0
               ? 1.0
               : mix(1.0, texture(occlusionTexture, detailTexCoords.zw).r, shadingOptions.y);
}

// The front face's normal. The tangent frame comes from screen-space derivatives, so it follows any pose.
vec3 computeShadingNormal(vec3 position, vec3 vertexNormal) {
    vec3 dx = dFdx(position);
    vec3 dy = dFdy(position);
    float scale = inversesqrt(dot(dx, dx) + dot(dy, dy) + 1e-30);
    dx *= scale;
    dy *= scale;
    float side = gl_FrontFacing ? 1.0 : -1.0;
    vec3 normal = shadingOptions.z != 0.0 ? side * safeNormalize(cross(dx, dy)) : vertexNormal;
    if (shadingOptions.x == 0.0) return normal;
    mat2x3 gradients = side * mat2x3(cross(dy, normal), cross(normal, dx)) *
                       transpose(mat2(dFdx(detailTexCoords.xy), dFdy(detailTexCoords.xy)));
    vec3 texel = 2.0 * texture(normalTexture, detailTexCoords.xy).xyz - 1.0;
    // Green points up the image, which is towards smaller v.
    vec3 slope = texel.x * safeNormalize(1e4 * gradients[0]) - texel.y * safeNormalize(1e4 * gradients[1]);
    return safeNormalize(shadingOptions.x * slope + texel.z * normal);
}
