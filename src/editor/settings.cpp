#include "editor/settings.hpp"

#include <algorithm>

namespace orbitone {

Settings mergeSettings(Settings target, const Settings& before, const Settings& after) {
    const auto mergeField = [&](auto field) {
        if (before.*field != after.*field) target.*field = after.*field;
    };
    mergeField(&Settings::audioInput);
    mergeField(&Settings::midiPorts);
    mergeField(&Settings::projector);
    mergeField(&Settings::followsMidiClock);
    for (const auto& entry : after.audioValues) {
        if (std::ranges::count(before.audioValues, entry) == 0)
            target.audioValues[entry.first] = entry.second;
    }
    if (target.mappings == before.mappings) {
        target.mappings = after.mappings;  // preserves the order, which resolves overlapping mappings
        return target;
    }
    for (const MidiMapping& previous : before.mappings) {
        if (std::ranges::count(after.mappings, previous) == 0) std::erase(target.mappings, previous);
    }
    for (const MidiMapping& added : after.mappings) {
        if (std::ranges::count(before.mappings, added) > 0) continue;
        std::erase_if(target.mappings,
                      [&](const MidiMapping& mapping) { return mapping.hasSameSource(added); });
        if (target.mappings.size() < MidiMapping::kMaxCount) target.mappings.push_back(added);
    }
    return target;
}

}  // namespace orbitone
