#include "preset/preset_library.hpp"

#include "core/embedded.hpp"
#include "core/error.hpp"
#include "core/small_file.hpp"
#include "core/text_parsing.hpp"
#include "platform/system_info.hpp"
#include "preset/preset_source.hpp"

namespace orbitone {

std::span<const EmbeddedFile> getFactoryPresetFiles();

namespace {

namespace fs = std::filesystem;

constexpr std::string_view kExtension = ".toml";

bool hasPresetExtension(const fs::path& path) { return toLowerCase(path.extension().string()) == kExtension; }

}  // namespace

std::vector<fs::path> listUserPresetFiles() {
    std::vector<fs::path> files;
    std::error_code error;
    for (const auto& entry : fs::directory_iterator(getUserPresetDirectory(), error)) {
        if (hasPresetExtension(entry.path())) files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

std::string getPresetName(const fs::path& file) { return toPrintable(file.stem().string()); }

PresetSource locatePreset(const std::string& nameOrPath) {
    const auto makeSource = [](const fs::path& file) {
        return PresetSource{.name = getPresetName(file), .path = file};
    };
    const fs::path path(nameOrPath);
    if (hasPresetExtension(path) || path.has_parent_path()) return makeSource(path);

    // User presets take precedence, so that a new factory preset never shadows one.
    const std::vector<fs::path> userFiles = listUserPresetFiles();
    std::vector<std::string> names;
    for (const fs::path& file : userFiles) {
        if (file.stem() == path || getPresetName(file) == nameOrPath) return makeSource(file);
        names.push_back(toLowerCase(getPresetName(file)));
    }
    std::ranges::move(listFactoryPresetNames(), std::back_inserter(names));
    const std::size_t found = findName(nameOrPath, names, "preset");
    return found < userFiles.size() ? makeSource(userFiles[found]) : findFactoryPreset(names[found]).value();
}

std::optional<PresetSource> findFactoryPreset(std::string_view name) {
    for (const EmbeddedFile& file : getFactoryPresetFiles()) {
        const std::string factoryName = getPresetName(file.path);
        if (factoryName == toLowerCase(name))
            return PresetSource{.text = std::string(file.text), .name = factoryName};
    }
    return std::nullopt;
}

PresetSource readPresetSource(const std::string& nameOrPath) {
    PresetSource source = locatePreset(nameOrPath);
    if (!source.path.empty()) source.text = readSmallFile(source.path, kMaxPresetBytes);
    return source;
}

PresetPtr loadPreset(const std::string& nameOrPath, std::span<const std::string> overrides) {
    return parsePreset(readPresetSource(nameOrPath), overrides);
}

std::vector<std::string> listFactoryPresetNames() {
    std::vector<std::string> names;
    for (const EmbeddedFile& file : getFactoryPresetFiles())
        names.push_back(fs::path(file.path).stem().string());
    std::stable_partition(names.begin(), names.end(),
                          [](const std::string& name) { return name == kDefaultPreset; });
    return names;
}

std::vector<std::string> listUserPresetNames() {
    std::vector<std::string> names;
    for (const fs::path& file : listUserPresetFiles()) names.push_back(getPresetName(file));
    return names;
}

fs::path getUserPresetDirectory() { return getConfigDirectory() / "presets"; }

}  // namespace orbitone
