#include "core/format.hpp"
#include "core/tick.hpp"
#include "ui/pages/endpoint_widgets.hpp"
#include "ui/pages/pages.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/labels.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/popups.hpp"

namespace orbitone::ui {
namespace {

constexpr float kTopRowHeight = 120;

void drawBeatIndicators(const PanelContext& context, const Rect& bounds) {
    constexpr int kBeatsPerBar = 4;
    const auto currentBeat = static_cast<int>(context.state.signals[Signal::BarPhase] * kBeatsPerBar);
    for (int beatIndex = 0; beatIndex < kBeatsPerBar; ++beatIndex) {
        const float width = bounds.size.x / kBeatsPerBar;
        const float intensity =
            beatIndex == currentBeat ? 0.5F + context.state.meters.getImpulseLevel(Signal::Beat) / 2 : 0;
        fillRect(
            {bounds.origin + ImVec2(width * static_cast<float>(beatIndex), 0), {width - 4, bounds.size.y}},
            mixColours(kHoverColour, beatIndex == 0 ? kModulationColour : kAccentColour, intensity), 3);
    }
}

void drawTempoControls(PanelContext& context) {
    const Signals& signals = context.state.signals;
    const Rect bounds = reserveRect({116, getAvailableHeight()});
    drawText({bounds.origin, {bounds.size.x, 44}}, formatText("{:.1f}", signals[Signal::Tempo]),
             {signals[Signal::Confidence] > 0.1 ? kTextColour : kSecondaryTextColour, Font::Numeric});
    drawText({bounds.origin + ImVec2(0, 44), {bounds.size.x, 20}},
             context.state.midi.isClockActive ? "BPM, MIDI clock" : "BPM",
             {kSecondaryTextColour, Font::Small});
    drawBeatIndicators(context, {{bounds.origin.x, bounds.getMax().y - 17}, {bounds.size.x - 4, 6}});

    ImGui::SameLine();
    ImGui::BeginGroup();
    drawActionButton(context, "tap", "Tap", {getAvailableWidth(), kRowHeight});
    const ImVec2 quarterSize(computeColumnWidth(4), 0);
    const ImVec2 halfSize(computeColumnWidth(2), 0);
    for (const auto& [endpointName, text] :
         {std::pair{"tempo.half", "÷2"}, {"tempo.double", "×2"}, {"tempo.earlier", "‹"}}) {
        drawActionButton(context, endpointName, text, quarterSize);
        ImGui::SameLine();
    }
    drawActionButton(context, "tempo.later", "›", quarterSize);
    drawActionButton(context, "tempo.downbeat", "Downbeat", halfSize);
    ImGui::SameLine();
    drawActionButton(context, "tempo.auto", "Auto", halfSize);
    ImGui::EndGroup();
}

void drawPresetActions(PanelContext& context) {
    drawActionButton(context, "autopilot", "Autopilot", {getAvailableWidth(), 0}, kSuccessColour);
    const ImVec2 halfSize(computeColumnWidth(2), 0);
    drawActionButton(context, "mutate", "Mutate", halfSize);
    ImGui::SameLine();
    drawActionButton(context, "undo", "Undo", halfSize);
    drawActionButton(context, "repel", "Repel", halfSize);
    ImGui::SameLine();
    drawActionButton(context, "reset", "Reset", halfSize);
}

void drawFrameTimeGraph(PanelContext& context) {
    constexpr double kMaxGraphSeconds = 3 * kTickSeconds;
    const Rect title = reserveRect({getAvailableWidth(), 20});
    drawText(title, "Frame time", {kSecondaryTextColour, Font::Small});
    drawText(title, formatText("{:.1f} ms", context.state.meters.getSmoothedFrameTime() / 1ms),
             {kTextColour, Font::Bold, 1});
    const Rect graph = reserveRect({getAvailableWidth(), getAvailableHeight()});
    const float barWidth = graph.size.x / Meters::kFrameHistoryLength;
    float x = graph.origin.x;
    for (const Seconds frameTime : context.state.meters.getFrameTimeHistory()) {
        const double seconds = frameTime.count();
        const auto height = static_cast<float>(std::min(seconds / kMaxGraphSeconds, 1.0)) * graph.size.y;
        fillRect(
            {{x, graph.getMax().y - height}, {barWidth, height}},
            mixColours(kCardColour, seconds > 1.2 * kTickSeconds ? kWarningColour : kSuccessColour, 0.6F), 0);
        x += barWidth;
    }
    fillRect({{graph.origin.x, graph.getMax().y - graph.size.y / 3}, {graph.size.x, 1}}, kSecondaryTextColour,
             0);
    setHint(context, "Recent frame times; the line marks 60 fps");
}

void drawAutosaveBanner(const PanelContext& context) {
    const std::vector<AutosaveEntry>& entries = context.state.editor.autosaves;
    const AutosaveEntry& newest = entries.front();
    const std::string suffix = entries.size() > 1 ? formatText(" (and {} more)", entries.size() - 1) : "";
    drawLabel(formatText("Unsaved edits of {} from {}{}", newest.name, newest.timeLabel, suffix),
              {kWarningColour}, getAvailableWidth() - 2 * 92);
    ImGui::SameLine();
    if (drawButtonEnabledIf(!context.state.editor.isBusy, "Restore", {84, 0}))
        context.sendCommand(RestoreAutosave{newest});
    ImGui::SameLine();
    if (drawButton("Discard", {84, 0})) ImGui::OpenPopup("Discard");
    drawPopup("Discard", [&] {
        if (drawMenuItem("Discard permanently")) context.sendCommand(DiscardAutosave{newest});
    });
}

}  // namespace

void drawPlayPage(PanelContext& context, const Thumbnails& thumbnails) {
    const float width = getAvailableWidth();
    drawCard("tempo", {0.48F * width, kTopRowHeight}, [&] { drawTempoControls(context); });
    ImGui::SameLine();
    drawCard("actions", {0.26F * width, kTopRowHeight}, [&] { drawPresetActions(context); });
    ImGui::SameLine();
    drawCard("frame_time", {0, kTopRowHeight}, [&] { drawFrameTimeGraph(context); });
    if (!context.state.editor.autosaves.empty())
        drawCard("autosaves", {0, kRowHeight + 2 * kSpacing}, [&] { drawAutosaveBanner(context); });
    drawCard("presets", {}, [&] { drawPresetGrid(context, thumbnails); });
}

}  // namespace orbitone::ui
