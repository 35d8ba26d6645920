#pragma once

#include "assets/gltf/gltf_file.hpp"

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// The transforms and morph weights of a model's nodes at one time.
struct GltfPose {
    std::vector<glm::mat4> worldFromNode;
    std::vector<std::vector<float>> morphWeights;
};

/// One of a model's animations, or its rest pose if it has none. Immutable after construction.
class GltfClip {
public:
    /// An empty `name` selects the first animation whose name contains "walk", or else the first.
    GltfClip(const GltfFile& file, const std::string& name);

    [[nodiscard]] float getDuration() const { return end_ - start_; }
    [[nodiscard]] GltfPose evaluatePose(float time) const;
    /// The nodes of the model's scene, parents before children.
    [[nodiscard]] const std::vector<int>& getNodes() const { return order_; }

private:
    struct Track {
        std::size_t node = 0;
        std::string path;
        std::string interpolation;
        std::vector<float> times;
        std::vector<float> values;

        [[nodiscard]] std::vector<float> sample(float time) const;
    };

    void sortNodes();

    const tinygltf::Model& model_;
    std::vector<Track> tracks_;
    std::vector<int> order_;
    std::vector<int> parents_;
    float start_ = 0;
    float end_ = 0;
};

}  // namespace orbitone
