#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace orbitone {

/// The buffer URI that stands for GltfJson::binaryChunk.
inline constexpr std::string_view kBinaryChunkUri = "orbitone-glb-chunk";

/// A `.glb` or `.gltf` in the form that tinygltf accepts.
struct GltfJson {
    std::string text;
    std::string_view binaryChunk;  // within the file's bytes
    std::vector<std::string> ignoredExtensions;
};

/// Splits a GLB container, checks the extensions, and rewrites the URIs that tinygltf rejects: data URIs of
/// other media types, and meshopt fallback buffers. Throws InputError. Thread-safe.
GltfJson prepareGltfJson(std::string_view file, bool ignoresRequiredExtensions);

}  // namespace orbitone
