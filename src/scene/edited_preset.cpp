#include "scene/edited_preset.hpp"

namespace orbitone {
namespace {

bool containsTexts(const Preset& preset, const Preset& other) {
    return std::ranges::all_of(other.texts,
                               [&](const auto& text) { return preset.getText(text.first) == text.second; });
}

}  // namespace

std::shared_ptr<Preset> EditedPreset::toPreset() const {
    auto copy = std::make_shared<Preset>(*preset);
    copy->values = base;
    // A slider can set `route.high` equal to `route.low`, which is invalid in a file.
    for (const ModulationRoute& route : copy->routes) {
        float& high = copy->values[ParameterId("route.high").getInstance(route.slot)];
        if (high == base.at("route.low", route.slot)) high += high > 1 ? -0.001F : 0.001F;
    }
    return copy;
}

EditedPreset EditedPreset::withMacrosFrom(const EditedPreset& other) const {
    EditedPreset result = *this;
    for (int macroIndex = 0; macroIndex < kMacroCount; ++macroIndex)
        result.base[ParameterId("macro.value").getInstance(macroIndex)] =
            other.base.at("macro.value", macroIndex);
    return result;
}

bool EditedPreset::operator==(const EditedPreset& other) const {
    return base == other.base && (preset == other.preset || (containsTexts(*preset, *other.preset) &&
                                                             containsTexts(*other.preset, *preset)));
}

}  // namespace orbitone
