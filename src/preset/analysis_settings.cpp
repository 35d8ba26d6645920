#include "preset/analysis_settings.hpp"

namespace orbitone {

AnalysisSettings getAnalysisSettings(const ParameterValues& values) {
    return {.autoGain = values.isOn("audio.auto_gain"),
            .gainDb = values["audio.gain"],
            .bassTrimDb = values["audio.bass_trim"],
            .midTrimDb = values["audio.mid_trim"],
            .trebleTrimDb = values["audio.treble_trim"],
            .channel = static_cast<int>(values["audio.channel"]),
            .delayMs = values["audio.delay"],
            .beatLeadMs = values["audio.beat_lead"]};
}

}  // namespace orbitone
