// The mean of four bilinear samples at `uv` plus and minus `sampleOffset`, both in normalized coordinates.
vec3 sampleBox4(sampler2DRect source, vec2 uv, vec2 sampleOffset) {
    vec4 edges = vec4(uv - sampleOffset, uv + sampleOffset) * vec2(textureSize(source)).xyxy;
    return 0.25 * (texture(source, edges.xy) + texture(source, edges.zw) + texture(source, edges.xw) +
                   texture(source, edges.zy))
                      .rgb;
}
