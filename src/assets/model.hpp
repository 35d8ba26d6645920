#pragma once

#include "assets/animated_mesh.hpp"
#include "assets/gltf/gltf_bake.hpp"

namespace orbitone {

/// Bakes and simplifies a `.glb` or `.gltf`, through the asset cache. Throws InputError, naming the file and
/// the cause. Thread-safe.
std::shared_ptr<const AnimatedMesh> loadModel(const AssetSource& source, const ModelOptions& options);

}  // namespace orbitone
