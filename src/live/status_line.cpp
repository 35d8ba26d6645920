#include "live/status_line.hpp"

#include <ranges>

#include "core/format.hpp"
#include "core/log.hpp"
#include "core/text.hpp"

namespace orbitone {
namespace {

StatusLine::Fields formatFields(const StateSnapshot& state) {
    const SceneStatus& scene = state.scene;
    const LayerStatus& layer = scene.layer;
    return {layer.playingPreset ? formatText("preset {}/{} {}", layer.playingIndex + 1,
                                             state.editor.setList.size(), layer.playingPreset->name)
                                : "",
            state.audio.inputStatus,
            scene.isPaused ? "paused" : "running",
            layer.isRepelling ? "repelling" : "attracting",
            layer.isAutopilotOn ? "autopilot on" : "autopilot off",
            scene.isBlackout ? "blackout on" : "blackout off"};
}

std::vector<std::string> findChangedFields(const StatusLine::Fields& previous,
                                           const StatusLine::Fields& current) {
    std::vector<std::string> changed;
    for (const auto& [previousField, currentField] : std::views::zip(previous, current)) {
        if (currentField != previousField) changed.push_back(currentField);
    }
    return changed;
}

}  // namespace

StatusLine::StatusLine() : loggedFields_(formatFields({})) {}

void StatusLine::logChanges(const StateSnapshot& state) {
    Fields fields = formatFields(state);
    for (const std::string& field : findChangedFields(loggedFields_, fields)) logLine(field);
    // Macro values that differ because another preset was selected are not logged.
    if (std::exchange(macroPresetIndex_, state.scene.layer.selectedIndex) != state.scene.layer.selectedIndex)
        logMacroChanges(state, true);
    loggedFields_ = std::move(fields);
}

void StatusLine::logMacroChanges(const StateSnapshot& state, bool isQuiet) {
    const LayerStatus& layer = state.scene.layer;
    for (std::size_t macro = 0; macro < kMacroCount; ++macro) {
        const float value = layer.baseValues.at("macro.value", static_cast<int>(macro));
        if (std::exchange(loggedMacros_[macro], value) != value && !isQuiet)
            logMessage("macro {} {}: {:.2f}", macro + 1, layer.selectedPreset->macroNames[macro], value);
    }
}

std::string formatWindowTitle(const StateSnapshot& state, const std::vector<std::string>& notices) {
    const Seconds frameTime = state.meters.getSmoothedFrameTime();
    std::vector<std::string> parts{"Orbitone"};
    parts.append_range(findChangedFields(formatFields({}), formatFields(state)));
    parts.push_back(formatText("{:.0f} BPM", state.signals[Signal::Tempo]));
    parts.push_back(formatText("{:.0f} fps", frameTime > 0s ? 1s / frameTime : 0));
    parts.push_back(state.output.recordingStatus);
    parts.append_range(notices);
    std::erase(parts, "");
    return joinStrings(parts, " | ");
}

}  // namespace orbitone
