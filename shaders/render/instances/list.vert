// Computes and culls one instance per particle, so that drawing it reads only four attributes.
#include "render/instances/sorted.glsl"
#include "sim/bounds.glsl"
#include "render/appearance.glsl"

uniform mat4 viewFromWorld;
uniform vec2 tanHalfFov;  // horizontal and vertical
uniform vec4 sunDirection;
uniform float countScale;  // makes the covered area independent of the instance count
uniform vec2 sizeRange;    // this list takes instances with x <= width / depth < y

// The attributes of instance.glsl.
out vec4 vertexCenter;
out vec4 vertexSide;
out vec4 vertexUp;
out vec4 vertexColor;
out float isEmitted;

const float kNearPlane = 0.05;

// An orthonormal basis (side, up, forward) with forward along `heading`.
mat3 makeBasis(vec3 heading, vec3 up) {
    vec3 forward = length(heading) > 1e-5 ? normalize(heading) : vec3(0, 0, 1);
    vec3 side = cross(up, forward);
    side = length(side) > 1e-5 ? normalize(side) : vec3(1, 0, 0);
    return mat3(side, cross(forward, side), forward);
}

mat3 computeBasis(vec3 center, vec3 velocity, float spin, ParticleId particle) {
    mat3 worldFromView = transpose(mat3(viewFromWorld));
    mat3 basis = worldFromView;
    if (body_facing == body_facing_front) basis = mat3(1);
    if (body_facing == body_facing_flat) basis = mat3(1, 0, 0, 0, 0, -1, 0, 1, 0);
    if (body_facing == body_facing_random)
        basis = makeBasis(sampleSphere(randomFloat(particle.seed, 20u), randomFloat(particle.seed, 21u)),
                          vec3(0, 1, 0));
    if (body_kind == body_kind_mesh) {
        basis = makeBasis(velocity, vec3(0, 1, 0));
    } else if (body_facing == body_facing_velocity) {
        vec3 toEye = -(worldFromView * (viewFromWorld * vec4(center, 1)).xyz);
        mat3 velocityBasis = makeBasis(velocity, safeNormalize(toEye));
        return mat3(-velocityBasis[0], velocityBasis[2], velocityBasis[1]);
    }
    // Meshes and randomly oriented instances spin around their up axis, and other quads in their plane.
    vec2 rotation = sampleCircle(spin);
    bool spinsAroundUp = body_kind == body_kind_mesh || body_facing == body_facing_random;
    return basis * (spinsAroundUp ? mat3(rotation.x, 0, -rotation.y, 0, 1, 0, rotation.y, 0, rotation.x)
                                  : mat3(rotation.x, rotation.y, 0, -rotation.y, rotation.x, 0, 0, 0, 1));
}

// Fades an instance out near a wrapping boundary, to avoid popping.
float computeBoundaryFade(vec3 center) {
    if (walls_mode != walls_mode_wrap) return 1.0;
    vec3 localPosition = center - getBoundsCenter();
    float normalizedDistance = walls_shape == walls_shape_sphere
                                   ? length(localPosition) / walls_size
                                   : maxComponent(abs(localPosition) / getHalfExtents());
    return clamp((1.0 - normalizedDistance) / 0.08, 0.0, 1.0);
}

bool isInFrustum(vec3 worldPosition, float radius) {
    vec3 viewPosition = (viewFromWorld * vec4(worldPosition, 1)).xyz;
    return -viewPosition.z > kNearPlane - radius &&
           all(lessThan(abs(viewPosition.xy),
                        -viewPosition.z * tanHalfFov + radius * sqrt(1.0 + tanHalfFov * tanHalfFov)));
}

// Applies the mirror and kaleidoscope in view space. `w` is 1 for a position and 0 for a direction.
vec3 applyViewSymmetry(vec3 worldPosition, float w, ParticleId particle) {
    vec4 viewPosition = viewFromWorld * vec4(worldPosition, w);
    viewPosition.xy = applySymmetry(viewPosition.xy, hash(particle.seed + 2u));
    return (viewPosition.xyz - w * viewFromWorld[3].xyz) * mat3(viewFromWorld);
}

void main() {
    ParticleId particle = getParticleId(getDrawTexel(getSortedDrawIndex(gl_VertexID)));
    vec4 position = fetchTexel(positions, particle.texel);
    vec4 velocity = fetchTexel(velocities, particle.texel);
    float seconds = stepSeconds * ticksAgo;
    float age = emit_life_max == 0.0 ? position.w : max(position.w - seconds / getLifetime(particle), 0.0);
    vec3 center = position.xyz - velocity.xyz * seconds;
    float fade = computeLifetimeFade(position.w) * computeBoundaryFade(center);
    center = applyViewSymmetry(center, 1.0, particle);
    float depth = -(viewFromWorld * vec4(center, 1)).z;

    // Sprites fade by opacity, and opaque instances by size.
    bool isSprite = body_kind == body_kind_sprite;
    float size = countScale * body_scale * (isSprite ? 1.0 : fade) *
                 mix(randomInRange(particle, 22u, body_start_size_min, body_start_size_max),
                     randomInRange(particle, 22u, body_end_size_min, body_end_size_max), age);
    bool hasSpin = body_spin_min != 0.0 || body_spin_max != 0.0;
    float spin =
        hasSpin ? randomInRange(particle, 23u, body_spin_min, body_spin_max) * age * getLifetime(particle) +
                      randomFloat(particle.seed, 24u)
                : 0.0;
    mat3 basis = computeBasis(center, applyViewSymmetry(velocity.xyz, 0.0, particle), spin, particle);
    float height = size + (isSprite && body_facing == body_facing_velocity
                               ? countScale * body_streak * length(velocity.xyz)
                               : 0.0);
    float opacity = body_fog == 0.0 ? 1.0 : 1.0 - smoothstep(0.3 * body_fog, body_fog, depth);
    if (isSprite)
        opacity *=
            fade * body_opacity * smoothstep(kNearPlane, kNearPlane + 4.0 * size / countScale + 1e-4, depth);
    float phase = fract(body_stride + body_phase / 360.0 + body_scatter * randomFloat(particle.seed, 25u));

    vertexCenter = vec4(center, body_kind == body_kind_mesh ? phase : age);
    vertexSide =
        vec4(basis[0] * size, min(render_exposure * computeBrightness(velocity.w, depth, particle), 1000.0));
    vertexUp = vec4(basis[1] * height, velocity.w);
    vertexColor = vec4(computeColor(position, velocity.xyz, particle), opacity);

    float radius = 1.25 * max(size, height);
    vec3 shadowPosition = center - sunDirection.xyz * max(center.y - floor_y, 0.0) / sunDirection.y;
    bool isVisible =
        isInFrustum(center, radius) || (!isSprite && isInFrustum(shadowPosition, radius / sunDirection.y));
    float apparentSize = size / max(depth, kNearPlane);
    bool isSelected =
        (isVisible || body_culling == 0) && apparentSize >= sizeRange.x && apparentSize < sizeRange.y;
    isEmitted = particle.index < particleCount && size * fade * opacity > 0.0 && isSelected ? 1.0 : 0.0;
}
