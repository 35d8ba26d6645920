#pragma once

#include "gpu/program.hpp"
#include "scene/preset_instance.hpp"

// Thread safety: call these functions on the thread whose GL context is current.
namespace orbitone {

/// Sets the uniforms of the forces and emitters. `program` must be in use.
void setFieldUniforms(const gl::Program& program, const PresetInstance& instance, bool isRepelling);

}  // namespace orbitone
