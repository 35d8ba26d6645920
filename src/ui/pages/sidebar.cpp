#include "core/format.hpp"
#include "params/scaling.hpp"
#include "ui/pages/endpoint_widgets.hpp"
#include "ui/pages/pages.hpp"
#include "ui/pages/parameter_rows.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/labels.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/popups.hpp"
#include "window/input.hpp"

namespace orbitone::ui {
namespace {

constexpr float kKnobHeight = 92;
constexpr float kButtonHeight = 38;
constexpr float kHeightBelowPreview = 310;

void handlePreviewPointer(PanelContext& context, const Rect& viewport) {
    const ImGuiIO& io = ImGui::GetIO();
    const bool isActive = ImGui::IsItemActive();
    const float wheelDelta = ImGui::IsItemHovered() ? io.MouseWheel : 0;
    if (!isActive && !ImGui::IsItemDeactivated() && wheelDelta == 0) return;
    const ImVec2 position = io.MousePos - viewport.origin;
    ViewportPointer{.uv = {position.x / viewport.size.x, position.y / viewport.size.y},
                    .dragDelta = glm::vec2(io.MouseDelta.x, io.MouseDelta.y) / viewport.size.y,
                    .isLeftDown = isActive && io.MouseDown[ImGuiMouseButton_Left],
                    .isRightDown = isActive && io.MouseDown[ImGuiMouseButton_Right],
                    .wheelDelta = wheelDelta}
        .appendCommands(context.commands);
}

void drawPreview(PanelContext& context) {
    const ImVec2 size(
        getAvailableWidth(),
        std::max(std::min(getAvailableWidth() * 9 / 16, getAvailableHeight() - kHeightBelowPreview), 1.0F));
    addHitArea("preview", size, ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
    const Rect bounds = getLastItemRect();
    const float height = std::min(size.y, size.x / context.frame.size.getAspectRatio());
    const Rect viewport =
        bounds.inset((size.x - height * context.frame.size.getAspectRatio()) / 2, (size.y - height) / 2);
    // A rectangle with masked corners rasterises in half the time of a rounded one.
    drawTexture(viewport, context.frame.texture.getId(), IM_COL32_WHITE, 0);
    const Rect mask = bounds.inset(-1.5F, -1.5F);
    strokeRect(mask, kBackgroundColour, 3, kCornerRadius + 1.5F);
    strokeRect(bounds, kControlColour, 1);
    if (context.state.scene.isBlackout) drawText(bounds, "Blackout", {kErrorColour, Font::Title, 0.5F});
    handlePreviewPointer(context, viewport);
    setHint(context, "Left-drag attracts particles, right-drag orbits the camera, and the wheel zooms");
}

void drawActivePreset(PanelContext& context) {
    const LayerStatus& layer = context.getLayer();
    const Preset& preset = *layer.playingPreset;
    const bool isCued = layer.selectedIndex != layer.playingIndex;
    const float width = getAvailableWidth() - 2 * (kButtonHeight + 8);
    const Rect bounds = reserveRect({width, 44});
    drawText({bounds.origin, {width, 24}}, preset.name, {kTextColour, Font::Title});
    drawText({bounds.origin + ImVec2(0, 24), {width, 20}},
             isCued ? "Cued: " + layer.selectedPreset->name : preset.description,
             {isCued ? kWarningColour : kSecondaryTextColour, Font::Small});
    ImGui::SameLine();
    drawActionButton(context, "previous", "←", {kButtonHeight, kButtonHeight});
    ImGui::SameLine();
    drawActionButton(context, "next", "→", {kButtonHeight, kButtonHeight});
}

void drawEndpointKnob(PanelContext& context, const ControlEndpoint& endpoint, const SliderState& sliderState,
                      std::string_view label, ImVec2 size, ImU32 colour) {
    if (const auto normalizedValue = drawKnob(endpoint.name, sliderState, label, size, colour))
        context.sendCommand(
            endpoint.makeCommand(denormalizeValue(endpoint.getDescriptor(), *normalizedValue)));
    const Command reset = endpoint.makeCommand(endpoint.getDescriptor().defaultValue);
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
        context.sendCommand(reset);
    addMidiLearnMenu(context, endpoint, [&] {
        if (drawMenuItem("Reset")) context.sendCommand(reset);
    });
}

void drawMacroKnobs(PanelContext& context) {
    const ImVec2 size(computeColumnWidth(kMacroCount + 1), kKnobHeight);
    for (int macro = 0; macro < kMacroCount; ++macro) {
        const Parameter& parameter = getParameter(ParameterId("macro.value").getInstance(macro));
        const std::string& name = context.getSelectedPreset().macroNames.at(static_cast<std::size_t>(macro));
        SliderState sliderState = makeSliderState(context, parameter, parameter.descriptor);
        sliderState.origin = parameter.descriptor.defaultValue;
        drawEndpointKnob(context, findControlEndpoint(parameter.name).value(), sliderState,
                         name.empty() ? formatText("Macro {}", macro + 1) : name, size, kAccentColour);
        ImGui::SameLine();
    }
    const SliderState master{.value = context.state.scene.masterLevel,
                             .pickup = context.state.midi.findPendingPickup("master")};
    drawEndpointKnob(context, findControlEndpoint("master").value(), master, "Master", size, kSuccessColour);
}

/// Stopping requires confirmation, so that an accidental click cannot end a recording or a take.
void drawCaptureButton(PanelContext& context, bool isRunning, const std::string& action,
                       std::string_view text, ImVec2 size) {
    if (!isRunning) return drawActionButton(context, action + ".start", text, size);
    const ControlEndpoint stop = findControlEndpoint(action + ".stop").value();
    if (drawNamedButton(stop.name, text, size, kErrorColour)) ImGui::OpenPopup(stop.name.c_str());
    addMidiLearnMenu(context, stop);
    drawPopup(stop.name.c_str(), [&] {
        if (drawMenuItem(stop.help)) context.sendCommand(stop.command);
    });
}

void drawOutputButtons(PanelContext& context) {
    const ImVec2 size(computeColumnWidth(4), kButtonHeight);
    drawActionButton(context, "blackout", "Blackout", size, kErrorColour);
    ImGui::SameLine();
    drawActionButton(context, "freeze", "Freeze", size);
    ImGui::SameLine();
    drawCaptureButton(context, context.state.output.isRecording, "record", "Record", size);
    ImGui::SameLine();
    drawCaptureButton(context, context.state.output.isRecordingTake, "take", "Take", size);
}

void drawAlert(std::string_view text) {
    const ImVec2 origin = ImGui::GetCursorScreenPos();
    fillCircle(origin + ImVec2(4, 8), 4, kWarningColour);
    ImGui::Indent(16);
    drawParagraph(capitalize(text), {kWarningColour, Font::Small});
    ImGui::Unindent(16);
}

void drawLog(const PanelContext& context) {
    if (const std::string& endpointName = context.state.midi.learnEndpoint; !endpointName.empty()) {
        drawLabel("MIDI learn: move a control for " + getEndpointLabel(endpointName), {kWarningColour},
                  getAvailableWidth() - 88);
        ImGui::SameLine();
        if (drawNamedButton("cancel_midi_learn", "Cancel", {80, 0})) context.sendCommand(LearnMidi{});
    }
    const std::vector<std::string>& alerts = context.state.alerts;
    for (const std::string& line : alerts) drawAlert(line);
    const std::vector<std::string>& lines = context.state.logLines;
    for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
        if (std::ranges::contains(alerts, *line) || line->contains('\n')) continue;
        drawParagraph(*line, {line == lines.rbegin() ? kTextColour : kSecondaryTextColour, Font::Small});
    }
}

}  // namespace

void drawSidebar(PanelContext& context) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 10});
    drawPreview(context);
    drawActivePreset(context);
    drawMacroKnobs(context);
    drawOutputButtons(context);
    ImGui::PopStyleVar();
    drawCard("log", {}, [&] { drawLog(context); });
}

}  // namespace orbitone::ui
