// Samples a vertex-animation texture, interpolating between the two frames around the phase.
#include "render/instances/instance.glsl"
#include "gpu/texels.glsl"
#include "gpu/math.glsl"

uniform sampler2DRect framePositions;  // w: packed color
uniform sampler2DRect frameNormals;    // w: alpha
uniform int vertexCount;
uniform int frameCount;

out vec3 worldPosition;
out vec3 normal;
out vec4 tint;
flat out vec2 exposureAndGlow;
#ifdef MATERIAL
uniform sampler2DRect texCoords;  // two texels per vertex

out vec4 colorTexCoords;
out vec4 detailTexCoords;
out float vertexAlpha;
flat out vec3 instanceColor;
#endif

ivec2 getVertexTexel(int frame) {
    int index = (frame < frameCount ? frame : 0) * vertexCount + gl_VertexID;
    return ivec2(index & 2047, index >> 11);
}

void main() {
    float frame = center.w * float(frameCount);
    ivec2 currentTexel = getVertexTexel(int(frame));
    ivec2 nextTexel = getVertexTexel(int(frame) + 1);
    vec4 current = fetchTexel(framePositions, currentTexel);
    mat3 basis = mat3(side.xyz, up.xyz, cross(side.xyz, safeNormalize(up.xyz)));
    worldPosition =
        center.xyz + basis * mix(current.xyz, fetchTexel(framePositions, nextTexel).xyz, fract(frame));
    normal = basis * mix(fetchTexel(frameNormals, currentTexel).xyz, fetchTexel(frameNormals, nextTexel).xyz,
                         fract(frame));
    vec3 vertexColor = unpackColor(current.w);
    tint = color * vec4(vertexColor * vertexColor, 1);
    exposureAndGlow = vec2(side.w, up.w);
#ifdef MATERIAL
    ivec2 texel = ivec2(2 * gl_VertexID & 2047, gl_VertexID >> 10);
    colorTexCoords = fetchTexel(texCoords, texel);
    detailTexCoords = fetchTexel(texCoords, texel + ivec2(1, 0));
    vertexAlpha = fetchTexel(frameNormals, currentTexel).w;
    instanceColor = color.rgb;
    gl_PointSize = 2.0;
#endif
    gl_Position = clipFromWorld * vec4(worldPosition, 1);
}
