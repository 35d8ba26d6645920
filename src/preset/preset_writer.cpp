#include "preset/preset_writer.hpp"

#include <toml++/toml.h>

#include <sstream>

#include "core/format.hpp"

namespace orbitone {
namespace {

namespace fs = std::filesystem;

std::string formatFilePath(const fs::path& file, const std::optional<fs::path>& directory) {
    if (!directory) return file.filename().string();
    const fs::path relativePath = file.lexically_relative(fs::absolute(*directory / ".").lexically_normal());
    return (relativePath.empty() || *relativePath.begin() == ".." ? file : relativePath).string();
}

bool needsSerialization(const Parameter& parameter, const Preset& preset, const ParameterValues& base) {
    if (parameter.descriptor.kind == ParameterKind::Text)
        return preset.getText(parameter.id) != parameter.descriptor.text;
    return base[parameter.id] != parameter.descriptor.defaultValue &&
           parameter.id != ParameterId("safety.flash_limit");
}

}  // namespace

std::string formatTomlString(const std::string& text) {
    std::ostringstream stream;
    stream << toml::toml_formatter(toml::value<std::string>(text), toml::format_flags::allow_unicode_strings);
    return stream.str();
}

std::string formatTomlValue(const Parameter& parameter, const Preset& preset, const ParameterValues& base,
                            const std::optional<fs::path>& directory) {
    if (parameter.descriptor.kind == ParameterKind::Text) {
        const std::string text = preset.getText(parameter.id);
        return formatTomlString(parameter.descriptor.isFile && !text.empty() ? formatFilePath(text, directory)
                                                                             : text);
    }
    const std::string value = formatValue(parameter, base[parameter.id]);
    return parameter.descriptor.kind == ParameterKind::Choice ? formatTomlString(value) : value;
}

std::string serializePreset(const Preset& preset, const ParameterValues& base,
                            const std::optional<fs::path>& directory) {
    std::vector<std::pair<std::string, std::string>> sections;  // in registry order
    for (const Parameter& parameter : getParameters()) {
        const std::string_view name = parameter.getSection();
        auto section = std::ranges::find(sections, name, &std::pair<std::string, std::string>::first);
        if (section == sections.end()) section = sections.emplace(section, name, "");
        if (!needsSerialization(parameter, preset, base)) continue;
        section->second += formatText("{} = {}\n", parameter.descriptor.getField(),
                                      formatTomlValue(parameter, preset, base, directory));
    }
    std::string text =
        formatText("version = {}\ndescription = {}\n", kPresetVersion, formatTomlString(preset.description));
    if (preset.particleCount) text += formatText("particles = {}\n", *preset.particleCount);
    for (const auto& [name, lines] : sections) {
        if (!lines.empty()) text += formatText("\n[{}]\n{}", name, lines);
    }
    return text;
}

}  // namespace orbitone
