#include <glm/gtc/constants.hpp>
#include <ranges>

#include "assets/animated_mesh.hpp"

namespace orbitone {
namespace {

/// A tapered, rounded tube. Its cross-section is `aspectRatio` times as wide along `wideAxis`.
struct Limb {
    glm::vec3 from;
    glm::vec3 to;
    float fromRadius;
    float toRadius;
    float albedo = 1;
    float aspectRatio = 1;
    glm::vec3 wideAxis{1, 0, 0};
};

/// A limb's geometry at one level of detail.
struct Tube {
    enum class Ends : std::uint8_t { Open, Flat, Pointed };
    /// A cross-section at one end, in radii of that end.
    struct Ring {
        float overhang;
        float radius;
    };

    std::uint32_t sideCount;
    std::vector<Ring> rings;  // innermost first
    Ends ends;
};

/// Tubes with fewer sides are wider, so that every level covers the same area. Thin limbs need no end caps.
Tube chooseTube(const Limb& limb, std::size_t level) {
    const bool isThick = std::max(limb.fromRadius, limb.toRadius) > 0.05F;
    if (level == 0) return {6, {{0, 1}, {0.7F, 0.7F}}, Tube::Ends::Pointed};
    if (level == 2) return {3, {{0.7F, 1.155F}}, isThick ? Tube::Ends::Flat : Tube::Ends::Open};
    if (isThick) return {5, {{0.5F, 1.02F}}, Tube::Ends::Pointed};
    return {4, {{0.65F, 1.03F}}, limb.aspectRatio > 1 ? Tube::Ends::Open : Tube::Ends::Flat};
}

void addVertices(const Limb& limb, const Tube& tube, std::vector<glm::vec3>& positions) {
    const glm::vec3 axis = glm::normalize(limb.to - limb.from);
    const glm::vec3 minorAxis = glm::normalize(glm::cross(axis, limb.wideAxis));
    const glm::vec3 majorAxis = glm::cross(minorAxis, axis) * limb.aspectRatio;
    const auto addRing = [&](glm::vec3 centre, float radius) {
        for (std::uint32_t side = 0; side < tube.sideCount; ++side) {
            const float angle =
                glm::two_pi<float>() * static_cast<float>(side) / static_cast<float>(tube.sideCount);
            positions.push_back(centre +
                                radius * (majorAxis * std::cos(angle) + minorAxis * std::sin(angle)));
        }
    };
    for (const auto& [overhang, radius] : tube.rings | std::views::reverse)
        addRing(limb.from - overhang * limb.fromRadius * axis, radius * limb.fromRadius);
    for (const auto& [overhang, radius] : tube.rings)
        addRing(limb.to + overhang * limb.toRadius * axis, radius * limb.toRadius);
    if (tube.ends == Tube::Ends::Pointed)
        positions.insert(positions.end(),
                         {limb.from - limb.fromRadius * axis, limb.to + limb.toRadius * axis});
}

void addTriangles(std::uint32_t first, const Tube& tube, std::vector<std::uint32_t>& triangles) {
    const auto getVertexIndex = [&](std::uint32_t ring, std::uint32_t side) {
        return first + ring * tube.sideCount + side % tube.sideCount;
    };
    const auto lastRing = static_cast<std::uint32_t>(2 * tube.rings.size() - 1);
    const bool isPointed = tube.ends == Tube::Ends::Pointed;
    const std::uint32_t fromApex = getVertexIndex(isPointed ? lastRing + 1 : 0, 0);
    const std::uint32_t toApex = isPointed ? fromApex + 1 : getVertexIndex(lastRing, 0);
    for (std::uint32_t side = 0; side < tube.sideCount; ++side) {
        if (isPointed || (tube.ends == Tube::Ends::Flat && side > 0 && side + 1 < tube.sideCount)) {
            triangles.insert(triangles.end(),
                             {fromApex, getVertexIndex(0, side + 1), getVertexIndex(0, side), toApex,
                              getVertexIndex(lastRing, side), getVertexIndex(lastRing, side + 1)});
        }
        for (std::uint32_t ring = 0; ring < lastRing; ++ring) {
            triangles.insert(triangles.end(),
                             {getVertexIndex(ring, side), getVertexIndex(ring, side + 1),
                              getVertexIndex(ring + 1, side + 1), getVertexIndex(ring, side),
                              getVertexIndex(ring + 1, side + 1), getVertexIndex(ring + 1, side)});
        }
    }
}

/// A vector along -y, rotated towards +z by `angle` radians.
glm::vec3 makeSwingVector(float length, float angle) {
    return length * glm::vec3(0, -std::cos(angle), std::sin(angle));
}

/// A walk cycle of two steps, with heel strikes at a `phase` of 0 and pi.
std::vector<Limb> poseWalker(float phase) {
    const glm::vec3 hips{0.008F * std::sin(phase), 0.51F - 0.016F * std::cos(2 * phase), 0};
    const glm::vec3 chest = hips + glm::vec3(0, 0.25F, 0.02F);
    std::vector<Limb> limbs{
        {hips + glm::vec3(0, 0.03F, 0), chest, 0.052F, 0.062F, 1, 1.55F},
        {chest + glm::vec3(0, 0.125F, 0.012F), chest + glm::vec3(0, 0.16F, 0.014F), 0.048F, 0.055F}};
    for (const float side : {-1.0F, 1.0F}) {
        const float swing = side * std::cos(phase);
        const float lift = std::max(-side * std::sin(phase + 0.5F), 0.0F);
        const glm::vec3 hip = hips + glm::vec3(0.05F * side, 0, 0);
        const glm::vec3 knee = hip + makeSwingVector(0.245F, 0.45F * swing + 0.3F * lift);
        const glm::vec3 ankle = knee + makeSwingVector(0.24F, 0.45F * swing - 0.12F - 0.85F * lift);
        const glm::vec3 shoulder = chest + glm::vec3(0.118F * side, 0.02F, 0);
        const glm::vec3 elbow =
            shoulder + makeSwingVector(0.16F, -0.55F * swing) + glm::vec3(0.015F * side, 0, 0);
        limbs.insert(
            limbs.end(),
            {{hip, knee, 0.047F, 0.035F, 0.7F},
             {knee, ankle, 0.035F, 0.025F, 0.7F},
             {ankle, ankle + makeSwingVector(0.07F, 1.4F + 0.4F * swing - 0.6F * lift), 0.025F, 0.02F, 0.7F},
             {shoulder, elbow, 0.032F, 0.026F},
             {elbow, elbow + makeSwingVector(0.16F, 0.6F - 0.8F * swing), 0.026F, 0.022F}});
    }
    return limbs;
}

/// One wing beat. The wing tips lag by 0.9 radians.
std::vector<Limb> poseBird(float phase) {
    static constexpr glm::vec3 kForward{0, 0, 1};
    const glm::vec3 body{0, -0.02F * std::cos(phase), 0};
    const auto getSpinePoint = [body](float z) { return body + z * kForward; };
    std::vector<Limb> limbs{{getSpinePoint(-0.12F), getSpinePoint(0.08F), 0.022F, 0.045F},
                            {getSpinePoint(0.14F), getSpinePoint(0.23F), 0.032F, 0.005F},
                            {getSpinePoint(-0.1F), getSpinePoint(-0.3F), 0.006F, 0.009F, 0.8F, 7}};
    for (const float side : {-1.0F, 1.0F}) {
        const auto getWingVector = [side](float length, float angle) {
            return length * glm::vec3(side * std::cos(angle), std::sin(angle), 0);
        };
        const glm::vec3 wrist = getSpinePoint(0.07F) + getWingVector(0.21F, 0.15F + 0.65F * std::cos(phase));
        limbs.insert(limbs.end(),
                     {{getSpinePoint(0.02F), wrist, 0.011F, 0.01F, 1, 7, kForward},
                      {wrist, wrist + getWingVector(0.28F, 0.85F * std::cos(phase - 0.9F)) - 0.14F * kForward,
                       0.01F, 0.002F, 0.85F, 7, kForward}});
    }
    return limbs;
}

std::shared_ptr<const AnimatedMesh> bakeLimbAnimation(std::vector<Limb> (*computePose)(float)) {
    BakedAnimation animation;
    AnimatedMesh::Levels levels;
    for (int frame = 0; frame < BakedAnimation::kFrameCount; ++frame) {
        std::vector<glm::vec3>& positions = animation.frames.emplace_back().positions;
        const std::vector<Limb> limbs =
            computePose(glm::two_pi<float>() * static_cast<float>(frame) / BakedAnimation::kFrameCount);
        for (std::size_t level = 0; level < levels.size(); ++level) {
            for (const Limb& limb : limbs) {
                const Tube tube = chooseTube(limb, level);
                if (frame == 0)
                    addTriangles(static_cast<std::uint32_t>(positions.size()), tube, levels[level]);
                addVertices(limb, tube, positions);
                if (frame == 0)
                    animation.colours.resize(positions.size(), glm::vec4(glm::vec3(limb.albedo), 1));
            }
        }
    }
    for (const std::vector<std::uint32_t>& triangles : levels) animation.triangles.append_range(triangles);
    animation.surface = {.materials = {MeshMaterial()},
                         .materialIndices = std::vector<std::uint32_t>(animation.colours.size())};
    return makeAnimatedMesh(animation, std::move(levels));
}

}  // namespace

std::shared_ptr<const AnimatedMesh> getBuiltInMesh(BuiltInMesh mesh) {
    static const auto kWalker = bakeLimbAnimation(poseWalker);
    static const auto kBird = bakeLimbAnimation(poseBird);
    return mesh == BuiltInMesh::Bird ? kBird : kWalker;
}

}  // namespace orbitone
