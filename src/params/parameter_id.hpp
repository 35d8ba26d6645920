#pragma once

#include <compare>
#include <cstddef>

#include "params/groups.hpp"
#include "params/parameter_table.hpp"

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// The index of each built-in descriptor's first instance. The last element is the parameter count.
inline constexpr auto kFirstInstanceIndices = [] {
    std::array<std::size_t, descriptors::kBuiltIn.size() + 1> firstIndices{};
    std::string_view group;
    std::size_t instanceCount = 1;
    for (std::size_t index = 0; const ParameterDescriptor& descriptor : descriptors::kBuiltIn) {
        if (descriptor.getGroup() != group) {
            group = descriptor.getGroup();
            instanceCount = static_cast<std::size_t>(getInstanceCount(group));
        }
        firstIndices[index + 1] = firstIndices[index] + instanceCount;
        ++index;
    }
    return firstIndices;
}();
inline constexpr std::size_t kBuiltInParameterCount = kFirstInstanceIndices.back();

/// Fails to compile for an unknown `name`.
consteval std::size_t findBuiltInDescriptorIndex(std::string_view name) {
    std::size_t index = 0;
    while (descriptors::kBuiltIn.at(index).name != name) ++index;
    return index;
}

/// A parameter's index in the registry. A string literal that names a built-in descriptor converts at compile
/// time. Ids are valid within one process only, so files store names. A value type.
struct ParameterId {
    std::size_t index = 0;

    constexpr explicit ParameterId(std::size_t parameterIndex) : index(parameterIndex) {}
    consteval ParameterId(const char* descriptorName)  // NOLINT(google-explicit-constructor)
        : index(kFirstInstanceIndices[findBuiltInDescriptorIndex(descriptorName)]) {}

    /// The same field of another instance of a numbered group, counted from 0.
    [[nodiscard]] constexpr ParameterId getInstance(int instanceIndex) const {
        return ParameterId(index + static_cast<std::size_t>(instanceIndex));
    }
    [[nodiscard]] constexpr bool isBuiltIn() const { return index < kBuiltInParameterCount; }
    auto operator<=>(const ParameterId&) const = default;
};

}  // namespace orbitone
