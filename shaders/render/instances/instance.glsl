// Instance attributes, written by list.vert. The color and shadow passes differ only in `clipFromWorld`.
layout(location = 0) in vec4 center;  // w: normalized age, or a mesh's animation phase
layout(location = 1) in vec4 side;    // length: the instance's width; w: exposure
layout(location = 2) in vec4 up;      // length: its height; w: glow from shock waves
layout(location = 3) in vec4 color;   // a: opacity

uniform mat4 clipFromWorld;

// In [-1, 1], for a strip of two triangles.
vec2 getQuadCorner() { return vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0; }
vec3 getQuadPosition(vec2 corner) { return center.xyz + 0.5 * (side.xyz * corner.x + up.xyz * corner.y); }
