#include "assets/animated_mesh.hpp"

#include <algorithm>
#include <limits>

#include "assets/level_of_detail.hpp"

namespace orbitone {
namespace {

std::vector<glm::vec3> computeNormals(const BakedAnimation::Frame& frame,
                                      const std::vector<std::uint32_t>& triangles) {
    std::vector<glm::vec3> normals(frame.positions.size());
    for (std::size_t first = 0; first + 2 < triangles.size(); first += 3) {
        const auto getCorner = [&](std::size_t corner) { return frame.positions[triangles[first + corner]]; };
        const glm::vec3 area = glm::cross(getCorner(1) - getCorner(0), getCorner(2) - getCorner(0));
        for (std::size_t corner = 0; corner < 3; ++corner) normals[triangles[first + corner]] += area;
    }
    for (std::size_t vertex = 0; vertex < normals.size(); ++vertex) {
        const bool isSpecified = vertex < frame.normals.size() && frame.normals[vertex] != glm::vec3(0);
        const glm::vec3 normal = isSpecified ? frame.normals[vertex] : normals[vertex];
        normals[vertex] = glm::length(normal) > 0 ? glm::normalize(normal) : glm::vec3(0, 1, 0);
    }
    return normals;
}

/// A stable sort, so that each material is one draw call.
std::vector<std::uint32_t> sortByMaterial(std::vector<std::uint32_t> indices, const MeshSurface& surface) {
    std::ranges::stable_sort(indices, {},
                             [&](std::uint32_t vertex) { return surface.materialIndices[vertex]; });
    return indices;
}

/// Fills in everything except the lower levels of detail.
std::shared_ptr<AnimatedMesh> convertAnimation(const BakedAnimation& animation) {
    glm::vec3 boundsMin(std::numeric_limits<float>::max());
    glm::vec3 boundsMax = -boundsMin;
    for (const BakedAnimation::Frame& frame : animation.frames) {
        for (const glm::vec3 position : frame.positions) {
            boundsMin = glm::min(boundsMin, position);
            boundsMax = glm::max(boundsMax, position);
        }
    }
    const glm::vec3 origin{(boundsMin.x + boundsMax.x) / 2, boundsMin.y, (boundsMin.z + boundsMax.z) / 2};
    const float extent =
        std::max({boundsMax.x - boundsMin.x, boundsMax.y - boundsMin.y, boundsMax.z - boundsMin.z, 1e-20F});

    auto mesh = std::make_shared<AnimatedMesh>();
    mesh->surface = animation.surface;
    mesh->vertexCount = static_cast<int>(animation.colours.size());
    mesh->frameCount = static_cast<int>(animation.frames.size());
    for (const BakedAnimation::Frame& frame : animation.frames) {
        const std::vector<glm::vec3> normals = computeNormals(frame, animation.triangles);
        for (std::size_t vertex = 0; vertex < normals.size(); ++vertex) {
            mesh->positions.emplace_back((frame.positions[vertex] - origin) / extent,
                                         packColour(animation.colours[vertex]));
            mesh->normals.emplace_back(normals[vertex], animation.colours[vertex].a);
        }
    }
    const std::size_t rowCount =
        (mesh->positions.size() + AnimatedMesh::kTextureWidth - 1) / AnimatedMesh::kTextureWidth;
    mesh->positions.resize(rowCount * AnimatedMesh::kTextureWidth);
    mesh->normals.resize(rowCount * AnimatedMesh::kTextureWidth);

    mesh->triangles.front() = sortByMaterial(animation.triangles, animation.surface);
    return mesh;
}

}  // namespace

std::shared_ptr<const AnimatedMesh> makeAnimatedMesh(const BakedAnimation& animation) {
    const std::shared_ptr<AnimatedMesh> mesh = convertAnimation(animation);
    mesh->triangles = buildLevelsOfDetail(*mesh);
    return mesh;
}

std::shared_ptr<const AnimatedMesh> makeAnimatedMesh(const BakedAnimation& animation,
                                                     AnimatedMesh::Levels levels) {
    const std::shared_ptr<AnimatedMesh> mesh = convertAnimation(animation);
    mesh->triangles = std::move(levels);
    return mesh;
}

}  // namespace orbitone
