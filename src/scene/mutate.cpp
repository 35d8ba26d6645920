#include "scene/mutate.hpp"

#include <cmath>

#include "core/hash.hpp"

namespace orbitone {

ParameterValues mutateValues(const ParameterValues& original, const ParameterValues& current,
                             std::uint32_t seed) {
    ParameterValues values = current;
    for (const Parameter& candidate : getParameters()) {
        const ParameterDescriptor& descriptor = candidate.descriptor;
        const std::uint32_t bits = hash(seed, static_cast<std::uint32_t>(candidate.stableIndex));
        if (descriptor.mutationRange == 0 || (bits & 1U) == 0) continue;
        const float offset = descriptor.mutationRange * (2 * toUnitFloat(bits) - 1);
        const float originalValue = original[candidate.id];
        // Scaling keeps a disabled parameter at 0.
        values[candidate.id] =
            clampToRange(descriptor, descriptor.scale == ValueScale::Cyclic
                                         ? originalValue + offset * (descriptor.maximum - descriptor.minimum)
                                         : originalValue * std::exp2(offset));
    }
    return values;
}

}  // namespace orbitone
