#include <gmock/gmock.h>

#include "assets/animated_mesh.hpp"

namespace orbitone {
namespace {

TEST(BuiltInMeshes, AreAnimatedAndHaveLevelsOfDetail) {
    for (const BuiltInMesh choice : getChoices<BuiltInMesh>()) {
        SCOPED_TRACE(static_cast<int>(choice));
        const auto mesh = getBuiltInMesh(choice);
        const auto vertices = static_cast<std::size_t>(mesh->vertexCount);
        float maxDistance = 0;
        for (std::size_t vertex = 0; vertex < vertices; ++vertex) {
            maxDistance = std::max(
                maxDistance, glm::distance(mesh->positions[vertex], mesh->positions[8 * vertices + vertex]));
        }
        EXPECT_GT(maxDistance, 0.1);
        float volume = 0;
        const std::vector<std::uint32_t>& indices = mesh->triangles.front();
        for (std::size_t first = 0; first < indices.size(); first += 3) {
            const auto corner = [&](std::size_t cornerIndex) {
                return glm::vec3(mesh->positions[indices[first + cornerIndex]]);
            };
            volume += glm::dot(corner(0), glm::cross(corner(1), corner(2)));
        }
        EXPECT_GT(volume, 0) << "the mesh has inverted winding";
        EXPECT_LT(mesh->triangles.back().size() * 2, mesh->triangles.front().size());
    }
}

}  // namespace
}  // namespace orbitone
