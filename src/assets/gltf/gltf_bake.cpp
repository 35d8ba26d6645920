#include "assets/gltf/gltf_bake.hpp"

#include <algorithm>
#include <glm/gtc/color_space.hpp>
#include <numeric>

#include "assets/gltf/gltf_material.hpp"
#include "assets/gltf/gltf_pose.hpp"
#include "assets/gltf/gltf_topology.hpp"
#include "core/format.hpp"

namespace orbitone {
namespace {

constexpr int kMaxJointSets = 4;

/// JOINTS_n and WEIGHTS_n.
struct JointSet {
    std::vector<glm::vec4> joints;
    std::vector<glm::vec4> weights;
};

/// A primitive as instanced by one node.
struct PrimitiveInstance {
    std::size_t node = 0;
    BakedAnimation::Frame rest;
    std::vector<BakedAnimation::Frame> morphTargets;
    std::vector<int> jointNodes;
    std::vector<glm::mat4> jointFromMesh;
    std::vector<JointSet> jointSets;
    std::size_t materialIndex = 0;
    bool isMirrored = false;  // in the first frame
};

class GltfBaker {
public:
    GltfBaker(const AssetSource& source, const ModelOptions& options)
        : file_(source, options.ignoresRequiredExtensions),
          clip_(file_, options.clip),
          firstPose_(clip_.evaluatePose(0)) {
        for (const int nodeIndex : clip_.getNodes()) {
            const tinygltf::Node& node = getChecked(getModel().nodes, nodeIndex, "node");
            if (node.mesh < 0) continue;
            for (const tinygltf::Primitive& primitive :
                 getChecked(getModel().meshes, node.mesh, "mesh").primitives) {
                if (primitive.attributes.contains("POSITION")) addPrimitive(nodeIndex, primitive);
            }
        }
        if (countIndices() == 0) throw InputError("the model has no triangles, lines or points");
    }

    BakedAnimation bake() {
        const int frameCount = clip_.getDuration() > 0 ? BakedAnimation::kFrameCount : 1;
        // Horizontal root motion is removed, so that the animation loops in place.
        const glm::vec3 rootMotion =
            (computeCentroid(evaluateFrame(clip_.getDuration())) - computeCentroid(evaluateFrame(0))) *
            glm::vec3(1, 0, 1);
        for (int frame = 0; frame < frameCount; ++frame) {
            const float fraction = static_cast<float>(frame) / static_cast<float>(frameCount);
            baked_.frames.push_back(evaluateFrame(fraction * clip_.getDuration()));
            for (glm::vec3& position : baked_.frames.back().positions) position -= fraction * rootMotion;
        }
        return std::move(baked_);
    }

private:
    [[nodiscard]] const tinygltf::Model& getModel() const { return file_.getModel(); }

    /// One element per vertex; all `defaultValue` if the attribute is absent.
    template <typename Element>
    [[nodiscard]] std::vector<Element> readAttribute(const std::map<std::string, int>& attributes,
                                                     const std::string& name, std::size_t count,
                                                     Element defaultValue = Element(0)) const {
        if (!attributes.contains(name)) return std::vector<Element>(count, defaultValue);
        std::vector<Element> elements = file_.readElements<Element>(attributes.at(name));
        if (elements.size() != count)
            throw InputError("attribute {} has {} elements for {} vertices", name, elements.size(), count);
        return elements;
    }

    void addPrimitive(int node, const tinygltf::Primitive& primitive) {
        const std::size_t count =
            getChecked(getModel().accessors, primitive.attributes.at("POSITION"), "accessor").count;
        if (count == 0) return;
        if (count > kMaxModelVertices - baked_.colours.size())
            throw InputError("the model is too large: more than {} vertices", kMaxModelVertices);
        morphVertexCount_ += count * primitive.targets.size();
        if (morphVertexCount_ > 100 * kMaxModelVertices)
            throw InputError("the model is too large: more than {} morph target vertices",
                             100 * kMaxModelVertices);
        const auto readFrame = [&](const std::map<std::string, int>& attributes) {
            return BakedAnimation::Frame{readAttribute<glm::vec3>(attributes, "POSITION", count),
                                         readAttribute<glm::vec3>(attributes, "NORMAL", count)};
        };
        PrimitiveInstance instance{.node = static_cast<std::size_t>(node),
                                   .rest = readFrame(primitive.attributes)};
        for (const auto& target : primitive.targets) instance.morphTargets.push_back(readFrame(target));
        if (getModel().nodes[instance.node].skin >= 0 && primitive.attributes.contains("JOINTS_0")) {
            const tinygltf::Skin& skin =
                getChecked(getModel().skins, getModel().nodes[instance.node].skin, "skin");
            instance.jointNodes = skin.joints;
            instance.jointFromMesh = skin.inverseBindMatrices < 0
                                         ? std::vector<glm::mat4>(skin.joints.size(), glm::mat4(1))
                                         : file_.readElements<glm::mat4>(skin.inverseBindMatrices);
            for (int set = 0;
                 set < kMaxJointSets && primitive.attributes.contains(formatText("JOINTS_{}", set)); ++set) {
                instance.jointSets.push_back(
                    {readAttribute<glm::vec4>(primitive.attributes, formatText("JOINTS_{}", set), count),
                     readAttribute<glm::vec4>(primitive.attributes, formatText("WEIGHTS_{}", set), count)});
            }
        }
        instance.isMirrored = isMirroring(computeWorldTransform(instance, 0, firstPose_));
        addIndices(primitive, instance);
        instance.materialIndex = addSurface(primitive, count);
        instances_.push_back(std::move(instance));
    }

    static bool isMirroring(const glm::mat4& transform) { return glm::determinant(glm::mat3(transform)) < 0; }

    [[nodiscard]] std::size_t countIndices() const {
        return baked_.triangles.size() + baked_.surface.lines.size() + baked_.surface.points.size();
    }

    void addIndices(const tinygltf::Primitive& primitive, const PrimitiveInstance& instance) {
        std::vector<std::uint32_t> indices = readIndexList(file_, primitive, instance.rest.positions.size());
        if (countIndices() + indices.size() > 3 * kMaxModelTriangles)
            throw InputError("the model is too large: more than {} triangles", kMaxModelTriangles);
        for (std::size_t first = 0; hasTriangles(primitive) && instance.isMirrored && first < indices.size();
             first += 3)
            std::swap(indices[first + 1], indices[first + 2]);
        std::vector<std::uint32_t>& list = hasTriangles(primitive)                  ? baked_.triangles
                                           : primitive.mode == TINYGLTF_MODE_POINTS ? baked_.surface.points
                                                                                    : baked_.surface.lines;
        for (const std::uint32_t index : indices)
            list.push_back(static_cast<std::uint32_t>(baked_.colours.size()) + index);
    }

    /// Appends the vertices' colours and texture coordinates, and returns their material's index.
    std::size_t addSurface(const tinygltf::Primitive& primitive, std::size_t count) {
        auto [material, baseColourFactor, texCoordSources] = materialReader_.readMaterial(primitive.material);
        if (!primitive.attributes.contains("NORMAL")) {
            // The normals computed for an unindexed triangle list are flat already.
            material.isFlatShaded = hasTriangles(primitive) &&
                                    (primitive.indices >= 0 || primitive.mode != TINYGLTF_MODE_TRIANGLES);
            material.isUnlit = material.isUnlit || !hasTriangles(primitive);
        }
        MeshSurface& surface = baked_.surface;
        const auto materialIndex = static_cast<std::size_t>(std::ranges::find(surface.materials, material) -
                                                            surface.materials.begin());
        if (materialIndex == kMaxModelMaterials)
            throw InputError("the model is too large: more than {} distinct materials", kMaxModelMaterials);
        if (materialIndex == surface.materials.size()) surface.materials.push_back(material);

        const std::size_t firstVertex = baked_.colours.size();
        surface.materialIndices.resize(firstVertex + count, static_cast<std::uint32_t>(materialIndex));
        surface.texCoords.resize(firstVertex + count);
        for (std::size_t slot = 0; slot < texCoordSources.size(); ++slot) {
            const auto& [set, transform] = texCoordSources[slot];
            const auto texCoords =
                readAttribute<glm::vec2>(primitive.attributes, formatText("TEXCOORD_{}", set), count);
            for (std::size_t vertex = 0; vertex < count; ++vertex)
                surface.texCoords[firstVertex + vertex][slot] = transform * glm::vec3(texCoords[vertex], 1);
        }
        const bool hasAlpha =
            primitive.attributes.contains("COLOR_0") &&
            getChecked(getModel().accessors, primitive.attributes.at("COLOR_0"), "accessor").type ==
                TINYGLTF_TYPE_VEC4;
        for (glm::vec4 colour : readAttribute(primitive.attributes, "COLOR_0", count, glm::vec4(1))) {
            if (!hasAlpha) colour.a = 1;
            baked_.colours.push_back(glm::convertLinearToSRGB(
                glm::clamp(glm::clamp(baseColourFactor, 0.0F, 1.0F) * colour, 0.0F, 1.0F)));
        }
        return materialIndex;
    }

    [[nodiscard]] BakedAnimation::Frame evaluateFrame(float time) {
        const GltfPose pose = clip_.evaluatePose(time);
        BakedAnimation::Frame frame;
        for (const PrimitiveInstance& instance : instances_) {
            const std::vector<float>& morphWeights = pose.morphWeights[instance.node];
            for (std::size_t vertex = 0; vertex < instance.rest.positions.size(); ++vertex) {
                glm::vec3 position = instance.rest.positions[vertex];
                glm::vec3 normal = instance.rest.normals[vertex];
                for (std::size_t morph = 0;
                     morph < std::min(instance.morphTargets.size(), morphWeights.size()); ++morph) {
                    position += morphWeights[morph] * instance.morphTargets[morph].positions[vertex];
                    normal += morphWeights[morph] * instance.morphTargets[morph].normals[vertex];
                }
                const glm::mat4 world = computeWorldTransform(instance, vertex, pose);
                // The winding order is correct only for the first frame.
                if (isMirroring(world) != instance.isMirrored)
                    baked_.surface.materials[instance.materialIndex].isTwoSided = true;
                frame.positions.emplace_back(world * glm::vec4(position, 1));
                normal = normal * glm::inverse(glm::mat3(world));
                frame.normals.push_back(std::isfinite(glm::dot(normal, normal)) ? normal : glm::vec3(0));
                if (!std::isfinite(glm::dot(frame.positions.back(), frame.positions.back())))
                    throw InputError("vertex {} of node {} has a non-finite position at {} s", vertex,
                                     instance.node, time);
            }
        }
        return frame;
    }

    static glm::mat4 computeWorldTransform(const PrimitiveInstance& instance, std::size_t vertex,
                                           const GltfPose& pose) {
        float totalWeight = 0;
        for (const JointSet& set : instance.jointSets)
            totalWeight += glm::dot(set.weights[vertex], glm::vec4(1));
        if (totalWeight == 0) return pose.worldFromNode[instance.node];
        glm::mat4 blend(0);
        for (const JointSet& set : instance.jointSets) {
            for (int influence = 0; influence < 4; ++influence) {
                const float joint = set.joints[vertex][influence];
                const float weight = set.weights[vertex][influence] / totalWeight;
                if (weight == 0) continue;
                blend +=
                    weight *
                    getChecked(pose.worldFromNode, getChecked(instance.jointNodes, joint, "joint"), "node") *
                    getChecked(instance.jointFromMesh, joint, "joint");
            }
        }
        return blend;
    }

    static glm::vec3 computeCentroid(const BakedAnimation::Frame& frame) {
        return std::accumulate(frame.positions.begin(), frame.positions.end(), glm::vec3(0)) /
               static_cast<float>(frame.positions.size());
    }

    GltfFile file_;
    GltfClip clip_;
    GltfPose firstPose_;
    std::vector<PrimitiveInstance> instances_;
    std::size_t morphVertexCount_ = 0;
    BakedAnimation baked_;
    GltfMaterialReader materialReader_{file_, baked_.surface.textures};
};

}  // namespace

BakedAnimation bakeModel(const AssetSource& source, const ModelOptions& options) {
    return withErrorContext(source.name, [&] { return GltfBaker(source, options).bake(); });
}

}  // namespace orbitone
