#pragma once

#include <map>

#include "params/choices.hpp"

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// A `Value` for every parameter, initially `Value{}`: an array element for a built-in one, and a map entry,
/// created on first access, for one registered at run time. A value type: not synchronised.
template <typename Value>
class ParameterMap {
public:
    Value& operator[](ParameterId id) { return id.isBuiltIn() ? builtIn_[id.index] : registered_[id]; }

private:
    std::array<Value, kBuiltInParameterCount> builtIn_{};
    std::map<ParameterId, Value> registered_;
};

/// A value for every parameter, initially its default, including parameters that are registered after
/// construction. Toggles are 0 or 1, and choices are indices. A value type: not synchronised.
class ParameterValues {
public:
    ParameterValues();

    /// May allocate for a parameter that is not built in.
    float& operator[](ParameterId id) { return id.isBuiltIn() ? builtIn_[id.index] : emplaceRegistered(id); }
    float operator[](ParameterId id) const { return id.isBuiltIn() ? builtIn_[id.index] : getRegistered(id); }
    [[nodiscard]] float at(ParameterId firstInstance, int instanceIndex) const {
        return (*this)[firstInstance.getInstance(instanceIndex)];
    }
    [[nodiscard]] bool isOn(ParameterId id) const { return (*this)[id] != 0; }

    template <ChoiceEnum Enum>
    [[nodiscard]] Enum getChoice(int instanceIndex = 0) const {
        return static_cast<Enum>(static_cast<int>(at(kChoiceId<Enum>, instanceIndex)));
    }
    template <ChoiceEnum Enum>
    void setChoice(Enum choice, int instanceIndex = 0) {
        (*this)[kChoiceId<Enum>.getInstance(instanceIndex)] = static_cast<float>(static_cast<int>(choice));
    }

    bool operator==(const ParameterValues& other) const;

private:
    float& emplaceRegistered(ParameterId id);
    [[nodiscard]] float getRegistered(ParameterId id) const;

    std::array<float, kBuiltInParameterCount> builtIn_{};
    std::map<ParameterId, float> registered_;  // an absent parameter has its default
};

/// Maps a finite `value` into the descriptor's range: wraps a cyclic one, rounds a discrete one, and clamps.
float clampToRange(const ParameterDescriptor& descriptor, double value);

}  // namespace orbitone
