#pragma once

#include "assets/gltf/gltf_file.hpp"

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

inline bool hasTriangles(const tinygltf::Primitive& primitive) {
    return primitive.mode >= TINYGLTF_MODE_TRIANGLES;
}

/// The primitive's indices as a list of separate triangles, lines or points: strips, fans and loops are
/// expanded. Throws InputError for an index that is not below `vertexCount`.
std::vector<std::uint32_t> readIndexList(const GltfFile& file, const tinygltf::Primitive& primitive,
                                         std::size_t vertexCount);

}  // namespace orbitone
