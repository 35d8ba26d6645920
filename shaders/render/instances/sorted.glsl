// The depth sort's entries, in row-major order. x: key, y: draw index.
#include "gpu/texels.glsl"

uniform sampler2DRect sortEntries;
uniform int sortRowShift;  // log2 of the row length; -1 if unsorted

vec2 getSortEntry(int index) {
    int shift = max(sortRowShift, 0);
    return fetchTexel(sortEntries, ivec2(index & ((1 << shift) - 1), index >> shift)).xy;
}

int getSortIndex(vec2 pixel) { return (int(pixel.y) << sortRowShift) + int(pixel.x); }
int getSortedDrawIndex(int index) { return sortRowShift < 0 ? index : int(getSortEntry(index).y); }
