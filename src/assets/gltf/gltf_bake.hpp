#pragma once

#include "assets/animated_mesh.hpp"
#include "assets/asset_source.hpp"

namespace orbitone {

inline constexpr std::size_t kMaxModelVertices = 100'000;
inline constexpr std::size_t kMaxModelTriangles = 200'000;
inline constexpr std::size_t kMaxModelMaterials = 4096;

struct ModelOptions {
    std::string clip;                        // empty selects the default of GltfClip
    bool ignoresRequiredExtensions = false;  // otherwise an unsupported required extension is an error
};

/// Samples every vertex over one animation of a `.glb` or `.gltf`. A model with no animation gives one
/// frame. Throws InputError, naming the file and the cause. Thread-safe.
BakedAnimation bakeModel(const AssetSource& source, const ModelOptions& options);

}  // namespace orbitone
