#pragma once

#include <algorithm>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "assets/animated_mesh.hpp"
#include "assets/image_points.hpp"
#include "assets/sprite.hpp"
#include "params/parameters.hpp"
#include "preset/modulation_route.hpp"
#include "preset/palette.hpp"

namespace orbitone {

inline constexpr int kPresetVersion = 1;

/// The bytes of the files that a preset uses, by parameter name. A file that a model refers to has
/// the key `body.model/RELATIVE_PATH`.
using PresetFiles = std::map<std::string, FileBytes>;

/// A validated preset, with every name resolved. Immutable behind a PresetPtr, so any thread may read it.
struct Preset {
    std::string name;
    std::string description;
    std::filesystem::path path;  // empty for a factory preset
    std::optional<int> particleCount;
    ParameterValues values;
    std::vector<ModulationRoute> routes;
    std::map<ParameterId, std::string> texts;  // only those that were set; files have absolute paths
    PresetFiles files;
    std::array<std::string, kMacroCount> macroNames;
    Palette palette;
    // From the asset cache; null where a built-in one is used.
    std::shared_ptr<const ImagePoints> imagePoints;
    std::shared_ptr<const Sprite> sprite;
    std::shared_ptr<const AnimatedMesh> mesh;

    [[nodiscard]] std::string getText(ParameterId id) const {
        const auto found = texts.find(id);
        return found != texts.end() ? found->second : std::string(getParameter(id).descriptor.text);
    }

    [[nodiscard]] bool isRouted(ParameterId id) const {
        return std::ranges::any_of(routes, [id](const ModulationRoute& route) { return route.target == id; });
    }
};

using PresetPtr = std::shared_ptr<const Preset>;

}  // namespace orbitone
