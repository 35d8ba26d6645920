// The floor's quad.
#pragma uniforms_to_varyings

uniform mat4 clipFromWorld;
uniform vec4 floorShape;  // x: height, y: radius, z: opacity

out vec3 worldPosition;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    worldPosition = vec3(corner * floorShape.y, floorShape.x).xzy;
    gl_Position = clipFromWorld * vec4(worldPosition, 1);
}
