#include "assets/gltf/gltf_pose.hpp"

#include <algorithm>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "core/text_parsing.hpp"

namespace orbitone {
namespace {

constexpr std::size_t kMaxNodes = 16384;

const tinygltf::Animation* chooseAnimation(const tinygltf::Model& model, const std::string& name) {
    std::vector<std::string> names;
    names.reserve(model.animations.size());
    for (const tinygltf::Animation& animation : model.animations)
        names.push_back(toLowerCase(animation.name));
    if (names.empty()) return nullptr;
    if (!name.empty()) return &model.animations[findName(name, names, "animation")];
    const auto walk = std::ranges::find_if(
        names, [](const std::string& candidate) { return candidate.find("walk") != std::string::npos; });
    return &model.animations[walk == names.end() ? 0 : static_cast<std::size_t>(walk - names.begin())];
}

glm::quat makeQuaternion(const float* components) {
    return {components[3], components[0], components[1], components[2]};
}

std::vector<float> getOrDefault(const std::vector<double>& values, std::vector<float> defaultValues) {
    return values.size() == defaultValues.size() ? std::vector<float>(values.begin(), values.end())
                                                 : std::move(defaultValues);
}

}  // namespace

GltfClip::GltfClip(const GltfFile& file, const std::string& name) : model_(file.getModel()) {
    sortNodes();
    const tinygltf::Animation* const animation = chooseAnimation(model_, name);
    if (animation == nullptr) return;
    for (const tinygltf::AnimationChannel& channel : animation->channels) {
        const std::string& path = channel.target_path;
        const int width = path == "rotation"                         ? 4
                          : path == "translation" || path == "scale" ? 3
                          : path == "weights"                        ? 1
                                                                     : 0;
        if (width == 0 || channel.target_node < 0) continue;
        getChecked(model_.nodes, channel.target_node, "node");
        const tinygltf::AnimationSampler& sampler =
            getChecked(animation->samplers, channel.sampler, "sampler");
        Track track{static_cast<std::size_t>(channel.target_node), path, sampler.interpolation,
                    file.readFloats(sampler.input, 1), file.readFloats(sampler.output, width)};
        const std::size_t keyCount = track.times.size() * (track.interpolation == "CUBICSPLINE" ? 3 : 1);
        const bool hasMatchingCounts =
            keyCount > 0 && (width == 1 ? track.values.size() % keyCount == 0
                                        : track.values.size() == keyCount * static_cast<std::size_t>(width));
        if (!hasMatchingCounts || !std::ranges::is_sorted(track.times))
            throw InputError(
                "animation sampler {}: the input is unsorted or its count does not match the output",
                channel.sampler);
        start_ = tracks_.empty() ? track.times.front() : std::min(start_, track.times.front());
        end_ = std::max({end_, start_, track.times.back()});
        tracks_.push_back(std::move(track));
    }
}

void GltfClip::sortNodes() {
    if (model_.nodes.size() > kMaxNodes)
        throw InputError("the model is too large: more than {} nodes", kMaxNodes);
    constexpr int kUnvisited = -2;
    parents_.assign(model_.nodes.size(), kUnvisited);
    const auto visit = [&](int node, int parent) {
        if (getChecked(parents_, node, "node") != kUnvisited)
            throw InputError("node {} has two parents", node);
        parents_[static_cast<std::size_t>(node)] = parent;
        order_.push_back(node);
    };
    for (const int root : getChecked(model_.scenes, std::max(model_.defaultScene, 0), "scene").nodes)
        visit(root, -1);
    for (std::size_t next = 0; next < order_.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows
        for (const int child : getChecked(model_.nodes, order_[next], "node").children)
            visit(child, order_[next]);
    }
}

std::vector<float> GltfClip::Track::sample(float time) const {
    const auto upperIndex = static_cast<std::size_t>(std::ranges::upper_bound(times, time) - times.begin());
    const std::size_t previousKey = std::max<std::size_t>(upperIndex, 1) - 1;
    const std::size_t nextKey = std::min(upperIndex, times.size() - 1);
    const float interval = times[nextKey] - times[previousKey];
    const float fraction =
        interval > 0 && interpolation != "STEP" ? (time - times[previousKey]) / interval : 0;

    // A spline keyframe has three elements: in-tangent, value and out-tangent.
    const bool isSpline = interpolation == "CUBICSPLINE";
    const std::size_t width = values.size() / times.size() / (isSpline ? 3 : 1);
    const float* const from = values.data() + (isSpline ? 3 * previousKey + 1 : previousKey) * width;
    const float* const to = values.data() + (isSpline ? 3 * nextKey + 1 : nextKey) * width;
    if (path == "rotation" && !isSpline) {
        const glm::quat rotation = glm::slerp(makeQuaternion(from), makeQuaternion(to), fraction);
        return {rotation.x, rotation.y, rotation.z, rotation.w};
    }
    std::vector<float> result(width);
    for (std::size_t component = 0; component < width; ++component) {
        result[component] = std::lerp(from[component], to[component],
                                      isSpline ? glm::smoothstep(0.0F, 1.0F, fraction) : fraction);
        if (isSpline)
            result[component] +=
                interval * fraction * (1 - fraction) *
                ((1 - fraction) * from[width + component] - fraction * (to - width)[component]);
    }
    return result;
}

GltfPose GltfClip::evaluatePose(float time) const {
    std::vector<std::map<std::string, std::vector<float>>> properties;
    for (const tinygltf::Node& node : model_.nodes) {
        const std::vector<double>& weights = node.weights.empty() && node.mesh >= 0
                                                 ? getChecked(model_.meshes, node.mesh, "mesh").weights
                                                 : node.weights;
        properties.push_back({{"translation", getOrDefault(node.translation, {0, 0, 0})},
                              {"rotation", getOrDefault(node.rotation, {0, 0, 0, 1})},
                              {"scale", getOrDefault(node.scale, {1, 1, 1})},
                              {"weights", std::vector<float>(weights.begin(), weights.end())}});
    }
    for (const Track& track : tracks_) properties[track.node][track.path] = track.sample(start_ + time);

    GltfPose pose{std::vector<glm::mat4>(properties.size(), glm::mat4(1)),
                  std::vector<std::vector<float>>(properties.size())};
    for (const int nodeIndex : order_) {
        const auto node = static_cast<std::size_t>(nodeIndex);
        auto& nodeProperties = properties[node];
        glm::mat4 local = glm::translate(glm::mat4(1), glm::make_vec3(nodeProperties["translation"].data())) *
                          glm::mat4_cast(glm::normalize(makeQuaternion(nodeProperties["rotation"].data()))) *
                          glm::scale(glm::mat4(1), glm::make_vec3(nodeProperties["scale"].data()));
        if (model_.nodes[node].matrix.size() == 16) local = glm::make_mat4(model_.nodes[node].matrix.data());
        pose.worldFromNode[node] =
            parents_[node] < 0 ? local : pose.worldFromNode[static_cast<std::size_t>(parents_[node])] * local;
        pose.morphWeights[node] = std::move(nodeProperties["weights"]);
    }
    return pose;
}

}  // namespace orbitone
