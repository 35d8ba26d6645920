// Strange attractors as velocity fields. Each is rotated to its characteristic view and scaled to a radius of
// about 1.

const float kMaxFlowSpeed = 50.0;

vec3 evaluateLorenz(vec3 position) {
    const mat3 kSystemFromWorld = mat3(0.6, 0.8, 0, 0, 0, 1, 0.8, -0.6, 0);
    vec3 p = kSystemFromWorld * position * 23.0 + vec3(0, 0, 25);
    vec3 derivative =
        vec3(10.0 * (p.y - p.x), p.x * (28.0 + 8.0 * flow_bend - p.z) - p.y, p.x * p.y - 8.0 / 3.0 * p.z);
    return derivative * kSystemFromWorld * (0.3 / 23.0);
}

vec3 evaluateAizawa(vec3 position) {
    vec3 p = position.xzy * 1.4 + vec3(0, 0, 0.7);
    float dz = 0.6 + (0.95 + 0.15 * flow_bend) * p.z - p.z * p.z * p.z / 3.0 -
               dot(p.xy, p.xy) * (1.0 + 0.25 * p.z) + 0.1 * p.z * p.x * p.x * p.x;
    return vec3((p.z - 0.7) * p.xy + 3.5 * vec2(-p.y, p.x), dz).xzy * (0.8 / 1.4);
}

// Views along the diagonal, which is the cyclic systems' axis of threefold symmetry.
const mat3 kDiagonalFromWorld =
    mat3(0.707107, -0.707107, 0, 0.408248, 0.408248, -0.816497, 0.57735, 0.57735, 0.57735);

vec3 evaluateThomas(vec3 position) {
    vec3 p = kDiagonalFromWorld * position * 4.5;
    return (sin(p.yzx) - (0.18 + 0.04 * flow_bend) * p) * kDiagonalFromWorld * (4.0 / 4.5);
}

vec3 evaluateHalvorsen(vec3 position) {
    vec3 p = kDiagonalFromWorld * position * 11.0 - 2.8;
    vec3 derivative = -(1.4 + 0.12 * flow_bend) * p - 4.0 * (p.yzx + p.zxy) - p.yzx * p.yzx;
    return derivative * kDiagonalFromWorld * (0.3 / 11.0);
}

vec3 evaluateFourWing(vec3 position) {
    vec3 p = position * 1.8;
    return vec3((0.2 + 0.05 * flow_bend) * p.x + p.y * p.z, 0.01 * p.x - 0.4 * p.y - p.x * p.z,
                -p.z - p.x * p.y) *
           (3.0 / 1.8);
}

vec3 evaluateFlow(vec3 position) {
    vec3 scaled = position / flow_size;
    vec3 derivative = flow_kind == flow_kind_lorenz      ? evaluateLorenz(scaled)
                      : flow_kind == flow_kind_aizawa    ? evaluateAizawa(scaled)
                      : flow_kind == flow_kind_thomas    ? evaluateThomas(scaled)
                      : flow_kind == flow_kind_halvorsen ? evaluateHalvorsen(scaled)
                                                         : evaluateFourWing(scaled);
    return clamp(derivative * flow_size * flow_speed, -kMaxFlowSpeed, kMaxFlowSpeed);
}

// The midpoint method: explicit Euler spirals outward and blurs the attractor's folds.
vec3 computeFlowVelocity(vec3 position, float seconds) {
    return evaluateFlow(position + 0.5 * seconds * evaluateFlow(position));
}
