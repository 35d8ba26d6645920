// One compare-and-swap pass of a bitonic sort.
#include "render/instances/sorted.glsl"

uniform int runLength;
uniform int stride;

out vec4 entry;

void main() {
    int index = getSortIndex(gl_FragCoord.xy);
    vec2 current = getSortEntry(index);
    vec2 partner = getSortEntry(index ^ stride);
    bool isCurrentLower = current.x < partner.x || (current.x == partner.x && current.y < partner.y);
    bool keepsLower = ((index & runLength) == 0) == ((index & stride) == 0);
    entry = vec4(isCurrentLower == keepsLower ? current : partner, 0, 0);
}
