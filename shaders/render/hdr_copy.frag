// Copies an HDR image, for resolving it, compositing it or blending it into the trails.
#include "render/hdr_image.glsl"

out vec4 fragColor;

const float kMaxHalfFloat = 60000.0;

void main() { fragColor = min(sampleHdrImage(), kMaxHalfFloat); }
