#pragma once

#include <tiny_gltf.h>

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// Decodes each EXT_meshopt_compression buffer view into a new buffer, and points the view at it. Throws
/// InputError.
void decompressBufferViews(tinygltf::Model& model);

}  // namespace orbitone
