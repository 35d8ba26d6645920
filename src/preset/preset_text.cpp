#include "preset/preset_text.hpp"

#include "core/error.hpp"
#include "core/text_parsing.hpp"
#include "preset/preset_diff.hpp"
#include "preset/preset_writer.hpp"
#include "preset/toml_text.hpp"

namespace orbitone {
namespace {

TomlSection getTomlSection(const Parameter& parameter) {
    const std::string_view group = parameter.descriptor.getGroup();
    return {std::string(parameter.getSection()), std::string(getInstanceCount(group) > 1 ? group : ""),
            static_cast<std::size_t>(parameter.instanceIndex)};
}

bool setPaletteArray(std::string& text, const TomlSection& section, const std::string& key,
                     const std::string& palette) {
    std::vector<std::string> literals;
    for (const std::string& colour : splitTokens(palette)) literals.push_back(formatTomlString(colour));
    return setTomlArray(text, section, key, literals);
}

}  // namespace

std::string editPresetText(PresetSource source, const Preset& target) {
    std::set<std::string_view> usedSections;
    for (const ParameterId id : diffPresets(Preset(), target)) usedSections.insert(getSection(id));

    const ParameterSet changed = diffPresets(parsePresetWithoutMedia(source), target);
    // Ids are ordered by field, but an array of tables must be extended in instance order.
    std::vector<ParameterId> ordered(changed.begin(), changed.end());
    std::ranges::stable_sort(ordered, {}, [](ParameterId id) { return getParameter(id).instanceIndex; });
    const auto isRemoved = [&](ParameterId id) {
        return getInstanceCount(getParameter(id).descriptor.name) > 1 &&
               !usedSections.contains(getSection(id));
    };
    for (const ParameterId id : ordered) {
        if (isRemoved(id)) continue;
        const Parameter& parameter = getParameter(id);
        const TomlSection section = getTomlSection(parameter);
        const std::string key(parameter.descriptor.getField());
        if (id == ParameterId("colour.palette") &&
            setPaletteArray(source.text, section, key, target.getText(id)))
            continue;
        setTomlValue(source.text, section, key,
                     formatTomlValue(parameter, target, target.values, source.path.parent_path()));
    }
    for (const ParameterId id : ordered) {
        if (isRemoved(id)) removeTomlSection(source.text, getTomlSection(getParameter(id)));
    }
    wrapTomlArrays(source.text, kMaxLineBytes + 1);  // with its newline

    if (source.text.size() > kMaxPresetBytes)
        throw InputError("the preset would be larger than the limit of {} bytes", kMaxPresetBytes);
    if (const ParameterSet mismatched = diffPresets(parsePresetWithoutMedia(source), target);
        !mismatched.empty())
        throw InputError("{} cannot be written as TOML", formatParameterNames(mismatched));
    return std::move(source.text);
}

}  // namespace orbitone
