#include "assets/level_of_detail.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <optional>
#include <span>

#include "assets/silhouette.hpp"

namespace orbitone {
namespace {

using Indices = std::vector<std::uint32_t>;

constexpr int kViewCount = 16;
/// Simplification of level n + 1 stops at this many triangles.
constexpr std::array<std::size_t, AnimatedMesh::kLevelCount - 1> kSufficientTriangleCounts{400, 64};

std::vector<glm::vec3> getPose(const AnimatedMesh& mesh, int frame) {
    const auto first = mesh.positions.begin() + frame * mesh.vertexCount;
    return {first, first + mesh.vertexCount};
}

/// Maps each vertex to the first that differs from it only in its normal. meshopt_simplify() cannot collapse
/// the split vertices of a flat-shaded or unindexed mesh.
Indices weldVertices(const AnimatedMesh& mesh) {
    const auto vertexCount = static_cast<std::size_t>(mesh.vertexCount);
    Indices identity(vertexCount);
    for (std::uint32_t vertex = 0; vertex < vertexCount; ++vertex) identity[vertex] = vertex;
    Indices welded = mesh.surface.materialIndices;
    const auto refine = [&](const void* attribute, std::size_t size) {
        const Indices classes = welded;
        const std::array<meshopt_Stream, 2> streams{
            {{classes.data(), sizeof classes[0], sizeof classes[0]}, {attribute, size, size}}};
        // The index count must be a multiple of 3.
        identity.resize((vertexCount + 2) / 3 * 3);
        welded.resize(identity.size());
        meshopt_generateShadowIndexBufferMulti(welded.data(), identity.data(), identity.size(), vertexCount,
                                               streams.data(), streams.size());
    };
    refine(mesh.surface.texCoords.data(), sizeof(TexCoords));
    for (int frame = 0; frame < mesh.frameCount; frame += 3)
        refine(&mesh.positions[frame * vertexCount], sizeof(glm::vec4));
    welded.resize(vertexCount);
    return welded;
}

/// Undoes welding: each corner becomes the split vertex whose normal is nearest to its triangle's.
Indices restoreNormals(Indices triangles, const Indices& welded, const AnimatedMesh& mesh) {
    constexpr std::size_t kMaxCandidates = 32;
    std::vector<Indices> candidates(welded.size());
    for (std::uint32_t vertex = 0; vertex < welded.size(); ++vertex) {
        if (candidates[welded[vertex]].size() < kMaxCandidates) candidates[welded[vertex]].push_back(vertex);
    }
    for (std::size_t first = 0; first < triangles.size(); first += 3) {
        const auto getCorner = [&](std::size_t corner) {
            return glm::vec3(mesh.positions[triangles[first + corner]]);
        };
        const glm::vec3 normal = glm::cross(getCorner(1) - getCorner(0), getCorner(2) - getCorner(0));
        for (std::uint32_t& vertex : std::span(triangles).subspan(first, 3)) {
            vertex = std::ranges::max(candidates[vertex], {}, [&](std::uint32_t candidate) {
                return glm::dot(normal, glm::vec3(mesh.normals[candidate]));
            });
        }
    }
    return triangles;
}

/// The full mesh's silhouettes at one size, from directions and frames that are spread evenly.
class SilhouetteCheck {
public:
    SilhouetteCheck(const AnimatedMesh& mesh, int pixelsPerUnit)
        : mesh_(mesh), pixelsPerUnit_(pixelsPerUnit) {
        for (int view = 0; view < kViewCount; ++view)
            references_.push_back(renderSilhouette(mesh.triangles.front(), view));
    }

    /// A frame in which `triangles` has a different silhouette.
    [[nodiscard]] std::optional<int> findMismatchedFrame(const Indices& triangles) const {
        for (int view = 0; view < kViewCount; ++view) {
            if (!references_[view].matches(renderSilhouette(triangles, view))) return getFrame(view);
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] int getFrame(int view) const { return view * mesh_.frameCount / kViewCount; }

    [[nodiscard]] Silhouette renderSilhouette(const Indices& triangles, int view) const {
        constexpr float kGoldenAngle = 2.39996F;
        const auto step = static_cast<float>(view);
        const float pitch = std::asin(glm::fract(step * 0.4142F));
        return {getPose(mesh_, getFrame(view)), triangles, step * kGoldenAngle, pitch, pixelsPerUnit_};
    }

    const AnimatedMesh& mesh_;
    int pixelsPerUnit_;
    std::vector<Silhouette> references_;
};

/// Collapses edges until `targetCount` triangles remain or the error, as a fraction of the mesh's extent,
/// would exceed `maxError`. The order of the triangles is kept.
Indices simplifyMesh(const Indices& triangles, const std::vector<glm::vec3>& positions,
                     std::size_t targetCount, float maxError) {
    if (3 * targetCount >= triangles.size()) return triangles;
    // Unused vertices are removed, because meshopt_simplify() treats coincident ones as a seam.
    Indices usedVertices = triangles;
    std::ranges::sort(usedVertices);
    usedVertices.erase(std::ranges::unique(usedVertices).begin(), usedVertices.end());
    Indices compactIndices(positions.size());
    std::vector<glm::vec3> compactPositions;
    for (const std::uint32_t vertex : usedVertices) {
        compactIndices[vertex] = static_cast<std::uint32_t>(compactPositions.size());
        compactPositions.push_back(positions[vertex]);
    }
    Indices simplified = triangles;
    for (std::uint32_t& vertex : simplified) vertex = compactIndices[vertex];
    simplified.resize(meshopt_simplify(simplified.data(), simplified.data(), simplified.size(),
                                       &compactPositions.front().x, compactPositions.size(),
                                       sizeof(glm::vec3), 3 * targetCount, maxError, 0, nullptr));
    for (std::uint32_t& vertex : simplified) vertex = usedVertices[vertex];
    return simplified;
}

}  // namespace

// meshoptimizer's error is a mean over one pose, which misses a thin limb or a joint that bends later. So
// each step is checked by rasterising it.
AnimatedMesh::Levels buildLevelsOfDetail(const AnimatedMesh& mesh) {
    AnimatedMesh::Levels levels;
    levels.fill(mesh.triangles.front());
    const Indices welded = weldVertices(mesh);
    Indices current = levels.front();
    for (std::uint32_t& vertex : current) vertex = welded[vertex];

    for (std::size_t level = 1; level < AnimatedMesh::kLevelCount; ++level) {
        const std::size_t sufficientCount = kSufficientTriangleCounts[level - 1];
        if (current.size() <= 3 * sufficientCount) continue;
        const int pixelsPerUnit = AnimatedMesh::kLevelThresholdPixels[level - 1];
        const SilhouetteCheck check(mesh, pixelsPerUnit);
        float maxError = 1.0F / static_cast<float>(pixelsPerUnit);
        int frame = 0;
        for (int retriesLeft = 4; retriesLeft >= 0;) {
            Indices candidate = simplifyMesh(current, getPose(mesh, frame),
                                             std::max(current.size() / 6, sufficientCount), maxError);
            if (candidate.empty() || 20 * candidate.size() > 19 * current.size()) break;
            if (const std::optional<int> mismatchedFrame = check.findMismatchedFrame(candidate)) {
                frame = *mismatchedFrame;
                maxError /= 2;
                --retriesLeft;
            } else {
                current = std::move(candidate);
            }
        }
        if (current.size() < levels.front().size()) levels[level] = restoreNormals(current, welded, mesh);
    }
    return levels;
}

}  // namespace orbitone
