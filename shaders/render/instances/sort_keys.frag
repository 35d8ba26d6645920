// Initializes the sort entries with view depths. Padding entries sort last.
#include "render/instances/sorted.glsl"
#include "render/appearance.glsl"

uniform mat4 viewFromWorld;
uniform int entryCount;
uniform float keySign;  // 1 for back to front, -1 for front to back

out vec4 entry;

void main() {
    int drawIndex = getSortIndex(gl_FragCoord.xy);
    ivec2 texel = getDrawTexel(min(drawIndex, entryCount - 1));
    vec3 center =
        fetchTexel(positions, texel).xyz - fetchTexel(velocities, texel).xyz * stepSeconds * ticksAgo;
    float key = (viewFromWorld * vec4(center, 1)).z * keySign;
    entry = vec4(drawIndex < entryCount ? key : 1e30, drawIndex, 0, 0);
}
