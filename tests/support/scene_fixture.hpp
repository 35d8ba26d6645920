#pragma once

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "preset/preset_parser.hpp"
#include "scene/scene_state.hpp"

namespace orbitone {

inline PresetPtr makePlainPreset(const std::string& name) {
    return parsePreset({.text = "version = 1\nmorph = { time = 0, wait = 'none' }", .name = name});
}

/// Returns `bytes` with a few random replacements, insertions or deletions. Call only inside a property.
inline std::string mutateBytes(std::string bytes) {
    for (int remaining = *rc::gen::inRange(1, 6); remaining > 0 && !bytes.empty(); --remaining) {
        const auto generateBelow = [](std::size_t limit) {
            return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, limit));
        };
        const std::size_t offset = generateBelow(bytes.size());
        const std::size_t operation = generateBelow(8);
        if (operation < 4)
            bytes[offset] =
                operation < 2 ? static_cast<char>(generateBelow(256)) : bytes[generateBelow(bytes.size())];
        if (operation == 4 || operation == 5)
            bytes.insert(offset, bytes.substr(generateBelow(bytes.size()), 4));
        if (operation == 6) bytes.erase(offset, 4);
        if (operation == 7) bytes.resize(offset / 4 * 4);
    }
    return bytes;
}

}  // namespace orbitone
