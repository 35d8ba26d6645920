// Hashing, random numbers, and sampling of the circle and the sphere.
const float kPi = 3.14159265;
const float kTwoPi = 2.0 * kPi;

uint hash(uint value) {
    value = (value ^ (value >> 16)) * 0x7feb352du;
    value = (value ^ (value >> 15)) * 0x846ca68bu;
    return value ^ (value >> 16);
}

// Maps the upper 24 bits to [0, 1). They fit an int, whose conversion is never slower than a uint's.
float toUnitFloat(uint bits) { return float(int(bits >> 8)) / 16777216.0; }

// Uniform in [0, 1). Different `stream` values give independent numbers for the same `seed`.
float randomFloat(uint seed, uint stream) { return toUnitFloat(hash(seed + stream * 0x9e3779b9u)); }

// Two uniform numbers in [0, 1) from one hash.
vec2 randomVec2(uint seed) {
    seed = hash(seed);
    return vec2(ivec2(uvec2(seed, seed >> 16) & 65535u)) / 65536.0;
}

// Unpacks the integer 0xRRGGBB, stored in a float.
vec3 unpackColor(float packedColor) { return vec3(ivec3(packedColor) >> ivec3(16, 8, 0) & 255) / 255.0; }

// Three 10-bit uniform numbers in [-1, 1]. `bits` must already be hashed.
vec3 randomSignedVec3(uint bits) {
    return vec3(ivec3(uvec3(bits, bits >> 10, bits >> 20) & 1023u)) / 511.5 - 1.0;
}

// The point on the unit circle at `phase`, in cycles.
vec2 sampleCircle(float phase) { return vec2(cos(kTwoPi * phase), sin(kTwoPi * phase)); }

// An area-preserving map from the unit square to the unit sphere.
vec3 sampleSphere(float height, float phase) {
    float y = 2.0 * height - 1.0;
    vec2 horizontal = sampleCircle(phase) * sqrt(max(1.0 - y * y, 0.0));
    return vec3(horizontal.x, y, horizontal.y);
}

// `rotation` is the angle's (cos, sin).
vec2 rotate2d(vec2 point, vec2 rotation) {
    return vec2(point.x * rotation.x - point.y * rotation.y, point.x * rotation.y + point.y * rotation.x);
}

// Returns zero for a zero vector, where normalize() returns NaN.
vec3 safeNormalize(vec3 vector) { return vector * inversesqrt(dot(vector, vector) + 1e-12); }

// Snaps `value` in [0, 1) to the center of one of `stepCount` equal intervals. A count of 0 returns `value`.
float quantize(float value, float stepCount) {
    return stepCount == 0.0 ? value : (floor(value * stepCount) + 0.5) / stepCount;
}

float maxComponent(vec3 vector) { return max(vector.x, max(vector.y, vector.z)); }
