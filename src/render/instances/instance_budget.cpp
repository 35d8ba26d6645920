#include "render/instances/instance_budget.hpp"

#include <numeric>

#include "gpu/capabilities.hpp"

namespace orbitone {
namespace {

glm::vec2 computeMeanExtent(const ParameterValues& values) {
    const float width = values["body.scale"] / 4 *
                        (values["body.start_size_min"] + values["body.start_size_max"] +
                         values["body.end_size_min"] + values["body.end_size_max"]);
    const bool isStreaked = values.getChoice<ParticleType>() == ParticleType::Sprite &&
                            values.getChoice<ParticleFacing>() == ParticleFacing::Velocity;
    return {width, width + (isStreaked ? values["body.streak"] : 0)};
}

/// The mean fraction of the frame that one instance covers.
float computeMeanCoverage(const InstanceSample& instances, const Camera& camera, Size outputSize) {
    const glm::vec2 halfExtent =
        computeMeanExtent(instances.values) * computeCountScale(instances.values, instances.count) / 2.0F;
    const glm::vec2 projectionScale =
        camera.getFocalLengthPixels(outputSize) / glm::vec2(outputSize.width, outputSize.height);
    const glm::mat4 viewFromWorld = camera.getViewFromWorld();
    const bool hasLifetime = instances.values.isOn("emit.life_max");
    std::vector<float> coverages;
    for (const glm::vec4& position : instances.positions) {
        const glm::vec4 view = viewFromWorld * glm::vec4(glm::vec3(position), 1);
        const auto project = [&](glm::vec2 offset) {
            return glm::clamp((glm::vec2(view) + offset) * projectionScale / -view.z, -0.5F, 0.5F);
        };
        const bool isDrawn = view.z < 0 && (!hasLifetime || (position.w >= 0 && position.w < 1));
        const glm::vec2 projectedSize = isDrawn ? project(halfExtent) - project(-halfExtent) : glm::vec2(0);
        coverages.push_back(projectedSize.x * projectedSize.y);
    }
    // Outliers are trimmed: one sample next to the camera would represent hundreds, and cull the rest for a
    // frame.
    constexpr std::size_t kSamplesPerOutlier = 100;
    std::ranges::sort(coverages);
    coverages.resize(coverages.size() - coverages.size() / kSamplesPerOutlier);
    return coverages.empty()
               ? 0
               : std::reduce(coverages.begin(), coverages.end()) / static_cast<float>(coverages.size());
}

}  // namespace

InstanceBudget getDefaultInstanceBudget() {
    return gl::getCapabilities().isSoftwareRenderer ? kSoftwareInstanceBudget : kGpuInstanceBudget;
}

float computeCountScale(const ParameterValues& values, int count) {
    constexpr float kMaxScale = 4;
    if (!values.isOn("body.reference_count")) return 1;
    return std::min(std::sqrt(values["body.reference_count"] / static_cast<float>(count)), kMaxScale);
}

float computeInstanceFraction(InstanceBudget budget, const InstanceSample& instances, const Camera& camera,
                              Size outputSize) {
    const auto count = static_cast<float>(instances.count);
    const float fraction =
        budget.maxOverdraw /
        std::max(count * computeMeanCoverage(instances, camera, outputSize), budget.maxOverdraw);
    return instances.values.getChoice<ParticleType>() == ParticleType::Mesh
               ? std::min(fraction, budget.maxMeshCount / count)
               : fraction;
}

}  // namespace orbitone
