// Clears the first `count` uvec4 elements of the splat buffer.
layout(local_size_x = 256) in;

layout(std430, binding = 0) writeonly buffer Sums { uvec4 sums[]; };

uniform uint count;

void main() {
    uint stride = gl_NumWorkGroups.x * gl_WorkGroupSize.x;
    for (uint index = gl_GlobalInvocationID.x; index < count; index += stride) sums[index] = uvec4(0);
}
