// Distributes a point's radiance over its pixels, bilinearly with `render.soft`.
flat in vec2 center;
flat in vec3 radiance;
out vec4 fragColor;

void main() {
    vec2 coverage = render_soft != 0 ? max(1.0 - abs(gl_FragCoord.xy - center), 0.0) : vec2(1);
    fragColor = vec4(radiance * coverage.x * coverage.y, 0);
}
