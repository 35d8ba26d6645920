#pragma once

#include <array>
#include <string_view>

namespace orbitone {

inline constexpr int kAttractorCount = 8;
inline constexpr int kRouteCount = 32;
inline constexpr int kLfoCount = 4;
inline constexpr int kMacroCount = 4;
inline constexpr int kLampCount = 3;

/// The parameters that share a key prefix and a TOML table. Compile-time data, so any thread may read it.
struct ParameterGroup {
    std::string_view name;
    std::string_view label;
    int instanceCount = 1;  // with 8, `attractor.x` stands for `attractor1.x` to `attractor8.x`
};

inline constexpr auto kParameterGroups = std::to_array<ParameterGroup>({
    {"motion", "Motion"},
    {"attractor", "Attractor", kAttractorCount},
    {"pointer", "Pointer"},
    {"bands", "Band attractors"},
    {"shock", "Shockwave"},
    {"curl", "Turbulence"},
    {"vortex", "Vortex"},
    {"wind", "Wind"},
    {"flow", "Strange attractor"},
    {"chladni", "Chladni plate"},
    {"shape", "Shape"},
    {"emit", "Emitter"},
    {"walls", "Bounds"},
    {"colour", "Colour"},
    {"body", "Particle"},
    {"sun", "Sun"},
    {"lamp", "Point light", kLampCount},
    {"floor", "Floor"},
    {"render", "Render"},
    {"post", "Post effects"},
    {"camera", "Camera"},
    {"route", "Modulation", kRouteCount},
    {"lfo", "LFO", kLfoCount},
    {"macro", "Macro", kMacroCount},
    {"morph", "Transition"},
    {"autopilot", "Auto-advance"},
    {"audio", "Audio"},
    {"safety", "Safety"},
});

/// The top-level keys of a preset, which no group may be named.
inline constexpr std::array<std::string_view, 3> kPresetHeaderKeys{"version", "description", "particles"};

/// The group of a group name or descriptor name. An unlisted group has one instance, and its name as its
/// label.
constexpr ParameterGroup getParameterGroup(std::string_view name) {
    name = name.substr(0, name.find('.'));
    for (const ParameterGroup& group : kParameterGroups) {
        if (group.name == name) return group;
    }
    return {name, name};
}

constexpr int getInstanceCount(std::string_view name) { return getParameterGroup(name).instanceCount; }
constexpr std::string_view getGroupLabel(std::string_view name) { return getParameterGroup(name).label; }

}  // namespace orbitone
