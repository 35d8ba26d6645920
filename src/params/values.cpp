#include "params/values.hpp"

#include <algorithm>
#include <cmath>

#include "params/registry.hpp"

namespace orbitone {

ParameterValues::ParameterValues() {
    for (const Parameter& parameter : getParameters().first(kBuiltInParameterCount))
        builtIn_[parameter.id.index] = parameter.descriptor.defaultValue;
}

bool ParameterValues::operator==(const ParameterValues& other) const {
    const auto isEqual = [&](const auto& entry) {
        return getRegistered(entry.first) == other.getRegistered(entry.first);
    };
    return builtIn_ == other.builtIn_ && std::ranges::all_of(registered_, isEqual) &&
           std::ranges::all_of(other.registered_, isEqual);
}

float& ParameterValues::emplaceRegistered(ParameterId id) {
    return registered_.try_emplace(id, getParameter(id).descriptor.defaultValue).first->second;
}

float ParameterValues::getRegistered(ParameterId id) const {
    const auto found = registered_.find(id);
    return found != registered_.end() ? found->second : getParameter(id).descriptor.defaultValue;
}

float clampToRange(const ParameterDescriptor& descriptor, double value) {
    if (descriptor.scale == ValueScale::Cyclic &&
        (value < descriptor.minimum || value > descriptor.maximum)) {
        const double period = descriptor.maximum - descriptor.minimum;
        value -= period * std::floor((value - descriptor.minimum) / period);
    }
    if (descriptor.kind != ParameterKind::Number) value = std::round(value);
    return static_cast<float>(std::clamp<double>(value, descriptor.minimum, descriptor.maximum));
}

}  // namespace orbitone
