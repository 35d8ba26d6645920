// Converts premultiplied alpha to straight alpha, as PNG and video require. A transparent pixel takes its
// neighbors' color; otherwise scaling and chroma subsampling would darken the edges.
uniform sampler2D source;

out vec4 fragColor;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    ivec2 maxTexel = textureSize(source, 0) - 1;
    vec4 center = texelFetch(source, texel, 0);
    vec4 neighborhood = vec4(0);
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x)
            neighborhood += texelFetch(source, clamp(texel + ivec2(x, y), ivec2(0), maxTexel), 0);
    }
    vec4 selected = center.a > 0.0 ? center : neighborhood;
    fragColor = vec4(selected.rgb / max(selected.a, 1e-6), center.a);
}
