// The lit floor, which fades out radially.
#define DIFFUSE_ONLY
#include "render/instances/lighting.glsl"

uniform vec4 floorShape;  // x: height, y: radius, z: opacity
uniform vec4 floorColor;  // a: exposure

in vec3 worldPosition;
out vec4 fragColor;

void main() {
    float fade = max(1.0 - dot(worldPosition.xz, worldPosition.xz) / (floorShape.y * floorShape.y), 0.0);
    vec3 radiance =
        shadeSurface(Surface(worldPosition, vec3(0, 1, 0), floorColor.rgb * floorColor.rgb, 0.0, 1.0), 1.0);
    fragColor = floorShape.z * fade * fade * fade * vec4(min(floorColor.a * radiance, 1000.0), 1);
}
