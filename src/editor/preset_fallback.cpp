#include "editor/preset_fallback.hpp"

#include "core/error.hpp"
#include "core/small_file.hpp"
#include "preset/preset_library.hpp"
#include "preset/preset_source.hpp"

namespace orbitone {
namespace {

struct LoadResult {
    PresetPtr preset;
    std::string error;  // the parse error, if the default preset was substituted
};

LoadResult loadWithFallback(const std::string& nameOrPath, std::span<const std::string> overrides) {
    PresetSource source = locatePreset(nameOrPath);
    LoadResult result;
    try {
        if (!source.path.empty()) source.text = readSmallFile(source.path, kMaxPresetBytes);
        parsePresetWithoutMedia(source);
    } catch (const InputError& error) {
        std::error_code ignoredError;
        if (!std::filesystem::exists(std::filesystem::symlink_status(source.path, ignoredError))) throw;
        if (!findFactoryPreset(source.name)) result.error = error.what();
        source.text = getFallbackText(source.name);
    }
    result.preset = parsePreset(source, overrides, [&](ParameterId id, const std::string& message) {
        for (const std::string& assignment : overrides) {
            if (findAssignedParameter(assignment).id == id) throw InputError("{}", message);
        }
    });
    return result;
}

}  // namespace

std::string getFallbackText(std::string_view name) {
    return findFactoryPreset(name).or_else([] { return findFactoryPreset(kDefaultPreset); }).value().text;
}

PresetPtr loadPresetWithFallback(const std::string& nameOrPath, std::span<const std::string> overrides) {
    return loadSetListWithFallback({&nameOrPath, 1}, overrides).front();
}

std::vector<PresetPtr> loadSetListWithFallback(std::span<const std::string> names,
                                               std::span<const std::string> overrides) {
    std::vector<PresetPtr> setList;
    std::vector<std::string> errors;
    for (const std::string& name : names) {
        LoadResult result = loadWithFallback(name, overrides);
        setList.push_back(std::move(result.preset));
        if (!result.error.empty()) errors.push_back(std::move(result.error));
    }
    if (errors.size() == setList.size()) throw InputError("{}", errors.at(0));
    return setList;
}

}  // namespace orbitone
