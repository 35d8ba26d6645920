// The extents and center of the simulation bounds (the `walls` parameters).
uniform vec4 followCenter;

vec3 getHalfExtents() { return walls_size * vec3(walls_width, 1, walls_depth); }
vec3 getBoundsCenter() { return walls_follow != 0 ? followCenter.xyz : vec3(0); }
