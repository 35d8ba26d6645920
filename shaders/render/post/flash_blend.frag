// Blends the previous frame into the current one, in linear light so that luminance is linear in the weight.
#include "gpu/math.glsl"
#include "render/post/flash.glsl"

uniform sampler2D frame;
uniform sampler2D previousFrame;

in float blendWeight;
out vec4 fragColor;

void main() {
    vec4 current = texelFetch(frame, ivec2(gl_FragCoord.xy), 0);
    vec4 previous = texelFetch(previousFrame, ivec2(gl_FragCoord.xy), 0);
    vec3 color = encodeSrgb(mix(decodeSrgb(current.rgb), decodeSrgb(previous.rgb), blendWeight));
    fragColor = current == previous
                    ? current
                    : vec4(color, max(mix(current.a, previous.a, blendWeight), maxComponent(color)));
}
