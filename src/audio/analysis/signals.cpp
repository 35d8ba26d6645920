#include "audio/analysis/signals.hpp"

#include <algorithm>
#include <string>

#include "core/format.hpp"

namespace orbitone {

std::string_view getSignalName(Signal signal) {
    static const auto kNames = [] {
        constexpr auto kScalarNames = std::to_array<std::string_view>(
            {"level",     "bass",       "mid",        "treble",    "brightness", "balance",
             "energy",    "buildup",    "drop",       "onset",     "kick",       "snare",
             "hat",       "beat",       "bar",        "tempo",     "beat_phase", "bar_phase",
             "beat_time", "confidence", "level_time", "bass_time", "mid_time",   "treble_time"});
        static_assert(kScalarNames.size() == static_cast<std::size_t>(Signal::FirstBand));
        std::array<std::string, kSignalCount> names;
        std::ranges::copy(kScalarNames, names.begin());
        for (std::size_t band = 0; band < kBandCount; ++band) {
            names.at(kScalarNames.size() + band) = formatText("band{}", band + 1);
            names.at(kScalarNames.size() + kBandCount + band) = formatText("band{}_time", band + 1);
        }
        return names;
    }();
    return kNames.at(static_cast<std::size_t>(signal));
}

}  // namespace orbitone
