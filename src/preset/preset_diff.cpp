#include "preset/preset_diff.hpp"

#include "core/text_parsing.hpp"
#include "preset/preset_builder.hpp"

namespace orbitone {
namespace {

bool isEqual(const Parameter& parameter, const Preset& left, const Preset& right) {
    if (parameter.descriptor.kind != ParameterKind::Text)
        return left.values[parameter.id] == right.values[parameter.id];
    if (parameter.id == ParameterId("colour.palette"))
        return splitTokens(left.getText(parameter.id)) == splitTokens(right.getText(parameter.id));
    return left.getText(parameter.id) == right.getText(parameter.id);
}

std::string_view getMergeUnit(ParameterId id) {
    return getInstanceCount(getParameter(id).descriptor.name) > 1 ? getSection(id) : getParameter(id).name;
}

}  // namespace

std::string_view getSection(ParameterId id) { return getParameter(id).getSection(); }

ParameterSet getSectionParameters(std::string_view section) {
    ParameterSet ids;
    for (const Parameter& parameter : getParameters()) {
        if (parameter.getSection() == section) ids.insert(parameter.id);
    }
    return ids;
}

ParameterSet diffPresets(const Preset& left, const Preset& right) {
    ParameterSet ids;
    for (const Parameter& parameter : getParameters()) {
        if (parameter.id != ParameterId("safety.flash_limit") && !isEqual(parameter, left, right))
            ids.insert(parameter.id);
    }
    return ids;
}

ParameterSet findConflicts(const ParameterSet& ours, const ParameterSet& theirs,
                           const ParameterSet& differing) {
    std::set<std::string_view> units;
    for (const ParameterId id : theirs) {
        if (differing.contains(id)) units.insert(getMergeUnit(id));
    }
    ParameterSet conflicts = ours;
    std::erase_if(conflicts, [&](ParameterId id) { return !units.contains(getMergeUnit(id)); });
    return conflicts;
}

void copyParameters(Preset& target, const Preset& source, const ParameterSet& ids) {
    for (const ParameterId id : ids) {
        target.values[id] = source.values[id];
        if (getParameter(id).descriptor.kind == ParameterKind::Text) target.texts[id] = source.getText(id);
        std::erase_if(target.files, [&](const auto& file) { return isFileKeyOf(file.first, id); });
        for (const auto& file : source.files) {
            if (isFileKeyOf(file.first, id)) target.files.insert(file);
        }
    }
}

PresetPtr mergeParameters(const Preset& target, const Preset& source, const ParameterSet& ids) {
    auto merged = std::make_shared<Preset>(target);
    copyParameters(*merged, source, ids);
    const PresetBuilder builder(*merged, merged->values);
    builder.applyTo(*merged);
    if (std::ranges::any_of(ids, isMediaParameter)) builder.loadFiles(*merged);
    return merged;
}

std::string formatParameterNames(const ParameterSet& ids) {
    std::vector<std::string> names;
    for (const ParameterId id : ids) names.push_back(getParameter(id).name);
    return joinStrings(names, ", ");
}

}  // namespace orbitone
