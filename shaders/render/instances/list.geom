// Stream compaction: emits the instances that passed culling, in order.
layout(points) in;
layout(points, max_vertices = 1) out;

in vec4 vertexCenter[];
in vec4 vertexSide[];
in vec4 vertexUp[];
in vec4 vertexColor[];
in float isEmitted[];

out vec4 captured[4];

void main() {
    if (isEmitted[0] == 0.0) return;
    captured = vec4[](vertexCenter[0], vertexSide[0], vertexUp[0], vertexColor[0]);
    EmitVertex();
}
