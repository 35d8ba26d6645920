#pragma once

#include "assets/animated_mesh.hpp"

namespace orbitone {

/// Simplifies `mesh.triangles.front()` as far as each level keeps its silhouette, to within a pixel at
/// the largest size at which that level is drawn. Thread-safe.
AnimatedMesh::Levels buildLevelsOfDetail(const AnimatedMesh& mesh);

}  // namespace orbitone
