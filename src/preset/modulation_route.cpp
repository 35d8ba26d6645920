#include "preset/modulation_route.hpp"

#include "core/error.hpp"
#include "core/format.hpp"
#include "core/text_parsing.hpp"

namespace orbitone {
namespace {

struct SourceList {
    std::vector<std::string> names;
    std::vector<ModulationSource> sources;

    void addNumbered(std::string_view prefix, int count, ModulationSource source) {
        for (source.index = 0; source.index < count; ++source.index) {
            names.push_back(formatText("{}{}", prefix, source.index + 1));
            sources.push_back(source);
        }
    }
};

SourceList buildSourceList() {
    SourceList list;
    for (std::size_t index = 0; index < kSignalCount; ++index) {
        const auto signal = static_cast<Signal>(index);
        list.names.emplace_back(getSignalName(signal));
        list.sources.push_back({.signal = signal});
        if (!isImpulse(signal)) continue;
        list.addNumbered(formatText("{}_random", getSignalName(signal)), kRandomsPerOnset,
                         {.type = ModulationSource::Type::Random, .signal = signal});
    }
    list.addNumbered("lfo", kLfoCount, {.type = ModulationSource::Type::Lfo});
    list.addNumbered("macro", kMacroCount, {.type = ModulationSource::Type::Macro});
    return list;
}

const SourceList& getSourceList() {
    static const SourceList kList = buildSourceList();
    return kList;
}

}  // namespace

std::span<const std::string> getModulationSourceNames() { return getSourceList().names; }

ModulationSource findModulationSource(std::string_view name) {
    return getSourceList().sources[findName(name, getModulationSourceNames(), "source")];
}

ModulationRoute makeRoute(int slot, const ModulationSource& source, const Parameter& target) {
    if (!target.descriptor.isNumeric()) {
        throw InputError("invalid route target '{}': expected a numeric parameter, not a {}", target.name,
                         getKindName(target.descriptor.kind));
    }
    if (source.isClock() && target.descriptor.scale != ValueScale::Cyclic) {
        throw InputError(
            "the source '{}' is unbounded, so its target must be an angle or colour.shift, not '{}'",
            getSignalName(source.signal), target.name);
    }
    return {.slot = slot, .source = source, .target = target.id};
}

}  // namespace orbitone
