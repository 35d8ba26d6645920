#pragma once

#include <tiny_gltf.h>

#include <climits>

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

// Checked access to extension objects, which tinygltf leaves as untyped values.

/// A null value if `object` has no member `key`.
inline tinygltf::Value getMember(const tinygltf::Value& object, const std::string& key) {
    return object.Has(key) ? object.Get(key) : tinygltf::Value();
}

inline tinygltf::Value getExtension(const tinygltf::ExtensionMap& extensions, const std::string& name) {
    return extensions.contains(name) ? extensions.at(name) : tinygltf::Value();
}

inline double getNumber(const tinygltf::Value& object, const std::string& key, double defaultValue) {
    const tinygltf::Value member = getMember(object, key);
    return member.IsNumber() ? member.GetNumberAsDouble() : defaultValue;
}

/// -1 for a negative or oversized number.
inline int getIndex(const tinygltf::Value& object, const std::string& key, int defaultValue = -1) {
    const double number = getNumber(object, key, defaultValue);
    return number >= 0 && number <= INT_MAX ? static_cast<int>(number) : -1;
}

template <typename Vector>
Vector getVector(const tinygltf::Value& object, const std::string& key, Vector defaultValue) {
    const tinygltf::Value member = getMember(object, key);
    if (member.ArrayLen() != static_cast<std::size_t>(Vector::length())) return defaultValue;
    Vector vector{};
    for (int index = 0; index < Vector::length(); ++index)
        vector[index] = static_cast<float>(member.Get(index).GetNumberAsDouble());
    return vector;
}

}  // namespace orbitone
