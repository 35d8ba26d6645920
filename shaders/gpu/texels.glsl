// Reads one texel of a rectangle texture, which must have GL_NEAREST filtering. `texel` must be in bounds.
vec4 fetchTexel(sampler2DRect source, ivec2 texel) {
#ifdef WORKAROUND_SAMPLE_INSTEAD_OF_TEXEL_FETCH
    return texture(source, vec2(texel) + 0.5);
#else
    return texelFetch(source, texel);
#endif
}
