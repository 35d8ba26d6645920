// Reads an HdrImage: from the splat buffer with FROM_SPLAT, and otherwise from a texture. BLOOM adds its
// bloom. Alpha is the coverage of instances.
#include "render/points/packed_color.glsl"

uniform vec2 hdrImageSize;

noperspective in vec2 uv;

// The image is stretched over the viewport, whatever the viewport's origin and size.
vec2 getHdrPixel() { return uv * hdrImageSize; }

#ifdef FROM_SPLAT
uniform usamplerBuffer hdrImage;

vec4 sampleHdrImage() {
    int index = getSplatIndex(ivec2(getHdrPixel()), int(hdrImageSize.x));
    return vec4(unpackRadiance(texelFetch(hdrImage, index).xy), 0);
}
#else
uniform sampler2DRect hdrImage;
uniform sampler2DRect bloom;

vec4 sampleHdrImage() {
    // The image may fill only the lower left of its texture, so the filter is clamped to that area.
    vec4 color = texture(hdrImage, min(getHdrPixel(), hdrImageSize - 0.5));
#ifdef BLOOM
    color.rgb += texture(bloom, uv * vec2(textureSize(bloom))).rgb;
#endif
    return color;
}
#endif
