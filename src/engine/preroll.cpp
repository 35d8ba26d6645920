#include "engine/preroll.hpp"

#include <cmath>

namespace orbitone {
namespace {

/// An upper bound on the modulated `post.trails`, in seconds, with the macros at their preset values.
double computeMaxTrailSeconds(const Preset& preset) {
    const ParameterDescriptor& descriptor = getParameter("post.trails").descriptor;
    double octaves = descriptor.mutationRange;
    for (const ModulationRoute& route : preset.routes) {
        if (route.target != ParameterId("post.trails")) continue;
        const ParameterId amount = ParameterId("route.amount").getInstance(route.slot);
        const ParameterId macro = ParameterId("macro.value").getInstance(route.source.index);
        const bool isNeutral = route.source.type == ModulationSource::Type::Macro &&
                               preset.values[macro] == 0.5F && !preset.isRouted(macro);
        if (!isNeutral) octaves += preset.isRouted(amount) ? 64 : std::abs(preset.values[amount]);
    }
    return std::min<double>(preset.values["post.trails"] * std::exp2(std::min(octaves, 64.0)),
                            descriptor.maximum);
}

}  // namespace

Seconds computePrerollDuration(const SceneState& scene) {
    constexpr double kTimeConstantsUntilInvisible = 12;
    double maxTrailSeconds = 0;
    for (const LayerState& layer : scene.getLayers()) {
        for (const PresetPtr& preset : layer.getSetList())
            maxTrailSeconds = std::max(maxTrailSeconds, computeMaxTrailSeconds(*preset));
    }
    return Seconds(kTimeConstantsUntilInvisible * maxTrailSeconds);
}

}  // namespace orbitone
