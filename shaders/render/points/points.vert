// One GL_POINTS vertex per particle.
#include "render/points/projection.glsl"

flat out vec2 center;
flat out vec3 radiance;

void main() {
    ProjectedPoint point = projectParticle(getParticleId(getDrawTexel(gl_VertexID)));
    center = point.pixel;
    radiance = point.radiance;
    // Snapped, so that the rasterizer's rounding selects the same pixels as splat.comp.
    vec2 snapped = render_soft != 0 ? floor(point.pixel + 0.5) : floor(point.pixel) + 0.5;
    gl_Position = vec4(snapped / projection.zw - 1.0, point.isVisible ? 0.0 : 2.0, 1);
    gl_PointSize = render_soft != 0 ? 2.0 : 1.0;
}
