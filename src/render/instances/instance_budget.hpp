#pragma once

#include <span>

#include "render/camera.hpp"

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// One change of a size parameter can make a frame take minutes, before adaptive quality can react. A live
/// show therefore limits the instance count before drawing.
struct InstanceBudget {
    float maxOverdraw = 0;  // the instances' total area, in frames
    float maxMeshCount = 0;
};

inline constexpr InstanceBudget kSoftwareInstanceBudget{.maxOverdraw = 40, .maxMeshCount = 4096};
inline constexpr InstanceBudget kGpuInstanceBudget{.maxOverdraw = 500, .maxMeshCount = 1 << 20};

/// The one of the two budgets that suits the current driver.
InstanceBudget getDefaultInstanceBudget();

struct InstanceSample {
    const ParameterValues& values;
    int count = 0;
    std::span<const glm::vec4> positions;  // the positions and ages of a subset
};

/// The size factor at which `count` instances cover the same area as `body.reference_count` instances.
float computeCountScale(const ParameterValues& values, int count);

/// The fraction of `instances` that fits in `budget`.
float computeInstanceFraction(InstanceBudget budget, const InstanceSample& instances, const Camera& camera,
                              Size outputSize);

}  // namespace orbitone
