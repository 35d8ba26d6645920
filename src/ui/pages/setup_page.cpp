#include "core/format.hpp"
#include "ui/pages/endpoint_widgets.hpp"
#include "ui/pages/pages.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/drop_down.hpp"
#include "ui/widgets/labels.hpp"
#include "ui/widgets/layout.hpp"

namespace orbitone::ui {
namespace {

constexpr std::array<Size, 6> kResolutions{
    {{960, 540}, {1280, 720}, {1920, 1080}, {2560, 1440}, {3840, 2160}, {1080, 1920}}};

std::string formatResolution(Size size) { return formatText("{} × {}", size.width, size.height); }

void drawDisplayRow(PanelContext& context) {
    const OutputStatus& output = context.state.output;
    DropDownChoices displays{{"Windowed"}};
    displays.labels.append_range(output.monitors);
    drawRowLabel("Display");
    if (const auto selectedIndex =
            drawDropDown("display", output.projector.empty() ? displays.labels[0] : output.projector,
                         getAvailableWidth(), [&] { return displays; }))
        context.sendCommand(SelectProjector{*selectedIndex == 0 ? "" : displays.labels[*selectedIndex]});
    setHint(context, "Fullscreen output on a display; the panel moves to another display if there is one");
}

void drawResolutionRow(PanelContext& context) {
    const OutputStatus& output = context.state.output;
    DropDownChoices resolutions{{"Match window"}};
    for (const Size size : kResolutions) resolutions.labels.push_back(formatResolution(size));
    drawRowLabel("Resolution");
    ImGui::BeginDisabled(output.isRecording);
    if (const auto selectedIndex = drawDropDown(
            "resolution", output.fixedSize ? formatResolution(*output.fixedSize) : resolutions.labels[0],
            getAvailableWidth(), [&] { return resolutions; }))
        context.sendCommand(SetOutputSize{
            *selectedIndex == 0 ? std::nullopt : std::optional(kResolutions.at(*selectedIndex - 1))});
    ImGui::EndDisabled();
    setHint(context, "Render and recording resolution; locked while recording");
}

void drawQualityRow(PanelContext& context) {
    const OutputStatus& output = context.state.output;
    drawRowLabel("Adaptive quality");
    if (drawToggle("adaptive_quality", output.isAdaptiveQualityEnabled))
        context.sendCommand(AppCommand::ToggleAdaptiveQuality);
    setHint(context, "Reduce particle count and resolution while the frame rate is low");
    ImGui::SameLine();
    drawLabel(formatText("{}k at {}", output.particleCount / 1000, formatResolution(output.size)),
              {kSecondaryTextColour, Font::Small, 1}, getAvailableWidth());
}

void drawOscStatus(const std::optional<OscStatus>& status) {
    drawHeading("OSC");
    if (!status) {
        drawParagraph(
            "Off. Start with --osc 9000 to listen on this computer, or --osc 0.0.0.0:9000 for the network.");
        drawParagraph("--osc-out PORT sends the audio analysis.");
        return;
    }
    drawLabel(formatText("Listening on {}:{}", status->address.host, status->address.port), {kSuccessColour},
              getAvailableWidth());
    drawParagraph(formatText("{} received, {} rejected", status->acceptedCount, status->rejectedCount));
    drawParagraph(status->lastError, {kWarningColour, Font::Small});
}

}  // namespace

void drawSetupPage(PanelContext& context) {
    const float height = 4 * kRowHeight + 18 + 2 * kSpacing;
    drawCard("output", {computeColumnWidth(2), height}, [&] {
        drawHeading("Output");
        drawDisplayRow(context);
        drawResolutionRow(context);
        drawQualityRow(context);
    });
    ImGui::SameLine();
    drawCard("osc", {0, height}, [&] { drawOscStatus(context.state.osc); });
    drawCard("midi", {}, [&] { drawMidiSettings(context); });
}

}  // namespace orbitone::ui
