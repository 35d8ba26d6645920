#include "ui/pages/parameter_rows.hpp"

#include <cmath>

#include "core/error.hpp"
#include "core/format.hpp"
#include "core/log.hpp"
#include "core/text_parsing.hpp"
#include "params/scaling.hpp"
#include "ui/pages/endpoint_widgets.hpp"
#include "ui/pages/palette_editor.hpp"
#include "ui/pages/route_editor.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/drop_down.hpp"
#include "ui/widgets/file_picker.hpp"
#include "ui/widgets/labels.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/popups.hpp"
#include "ui/widgets/text_fields.hpp"
#include "ui/widgets/widget_names.hpp"

namespace orbitone::ui {
namespace {

constexpr float kShortLabelWidth = 140;
constexpr float kQualifiedLabelFraction = 0.4F;  // of the row's width
constexpr float kNumberWidth = 70;
constexpr float kUnitWidth = 62;

std::string formatReadout(float value) {
    return std::abs(value) >= 1000 ? formatText("{:.0f}", value) : formatText("{:.4g}", value);
}

void sendAssignment(const PanelContext& context, const Parameter& parameter, std::string_view value) {
    context.sendCommand(EditPreset{{formatText("{}={}", parameter.name, value)}});
}

void drawNumberControls(PanelContext& context, const Parameter& parameter, const ParameterDescriptor& range) {
    const SliderState sliderState = makeSliderState(context, parameter, range);
    if (const auto normalizedValue =
            drawSlider("slider", sliderState, getAvailableWidth() - kNumberWidth - kUnitWidth - 16))
        context.sendCommand(SetParameter{parameter.id, denormalizeValue(range, *normalizedValue)});
    ImGui::SameLine();
    if (const auto enteredText =
            drawTextField("number", formatReadout(context.getBaseValue(parameter.id)), kNumberWidth)) {
        try {
            context.sendCommand(
                SetParameter{parameter.id, clampToRange(parameter.descriptor, parseNumber(*enteredText))});
        } catch (const InputError& error) {
            logMessage("{} not changed: {}", parameter.name, error.what());
        }
    }
    ImGui::SameLine();
    if (sliderState.modulated) {
        drawLabel(formatReadout(context.getLayer().modulatedValues[parameter.id]),
                  {kModulationColour, Font::Small}, kUnitWidth);
    } else {
        const std::string_view unit = range.unit;
        drawLabel(
            unit.ends_with("^2") ? std::string(unit.substr(0, unit.size() - 2)) + "²" : std::string(unit),
            {kSecondaryTextColour, Font::Small}, kUnitWidth);
    }
}

void drawFileControls(PanelContext& context, const Parameter& parameter) {
    const std::filesystem::path file = context.getSelectedPreset().getText(parameter.id);
    const FileKind kind = parameter.name.ends_with(".model") ? FileKind::Model : FileKind::Image;
    if (const auto selectedPath = drawFileButton(file.empty() ? "Browse…" : file.filename().string(), kind,
                                                 getAvailableWidth() - kUnitWidth - 8)) {
        // Opening a model also selects the mesh particle type and clears the previous model's animation clip.
        if (kind == FileKind::Model) {
            context.sendCommand(OpenFile{*selectedPath});
        } else {
            sendAssignment(context, parameter, selectedPath->string());
        }
    }
    ImGui::SameLine();
    if (drawButtonEnabledIf(!file.empty(), "Clear", {kUnitWidth, 0})) sendAssignment(context, parameter, "");
}

void drawValueControls(PanelContext& context, const Parameter& parameter, const ParameterDescriptor& range) {
    const IdScope scope(parameter.name);
    const float value = context.getBaseValue(parameter.id);
    const float width = getAvailableWidth() - kUnitWidth - 8;
    if (parameter.id == ParameterId("safety.flash_limit")) {
        drawLabel(value != 0 ? "On" : "Off", {value != 0 ? kSuccessColour : kErrorColour});
    } else if (parameter.descriptor.kind == ParameterKind::Toggle) {
        if (drawToggle("toggle", value != 0)) context.sendCommand(SetParameter{parameter.id, 1 - value});
    } else if (parameter.descriptor.kind == ParameterKind::Choice) {
        // Sent as a preset edit, which loads the assets that the choice needs and starts a transition.
        if (const auto selectedIndex = drawDropDown("choice", formatValue(parameter, value), width,
                                                    [&] { return DropDownChoices{parameter.choices}; }))
            sendAssignment(context, parameter, parameter.choices[*selectedIndex]);
    } else if (parameter.descriptor.kind != ParameterKind::Text) {
        drawNumberControls(context, parameter, range);
    } else if (parameter.descriptor.isFile) {
        drawFileControls(context, parameter);
    } else if (parameter.id == ParameterId("colour.palette")) {
        drawPaletteEditor(context);
    } else if (const auto enteredText =
                   drawTextField("text", context.getSelectedPreset().getText(parameter.id), width)) {
        sendAssignment(context, parameter, *enteredText);
    }
}

}  // namespace

bool isModified(const PanelContext& context, const Parameter& parameter) {
    return parameter.descriptor.kind == ParameterKind::Text
               ? context.getSelectedPreset().getText(parameter.id) != parameter.descriptor.text
               : context.getBaseValue(parameter.id) != parameter.descriptor.defaultValue;
}

SliderState makeSliderState(const PanelContext& context, const Parameter& parameter,
                            const ParameterDescriptor& range) {
    SliderState sliderState{normalizeValue(range, context.getBaseValue(parameter.id)),
                            normalizeValue(range, 0)};
    if (context.getSelectedPreset().isRouted(parameter.id))
        sliderState.modulated = normalizeValue(range, context.getLayer().modulatedValues[parameter.id]);
    if (const auto pickupPosition = context.state.midi.findPendingPickup(parameter.name))
        sliderState.pickup = normalizeValue(range, denormalizeValue(parameter.descriptor, *pickupPosition));
    return sliderState;
}

void drawParameterRow(PanelContext& context, const Parameter& parameter, RowLabel label,
                      const std::optional<ParameterDescriptor>& sliderRange) {
    const bool isHighlighted =
        isModified(context, parameter) || context.getSelectedPreset().isRouted(parameter.id);
    ImGui::BeginGroup();
    const TextStyle style{isHighlighted ? kTextColour : mixColours(kSecondaryTextColour, kTextColour, 0.4F)};
    if (label == RowLabel::Short) {
        drawLabel(parameter.descriptor.label, style, kShortLabelWidth);
    } else {
        drawLabel(parameter.qualifiedLabel, style, std::round(kQualifiedLabelFraction * getAvailableWidth()));
    }
    ImGui::SameLine();
    drawValueControls(context, parameter, sliderRange.value_or(parameter.descriptor));
    ImGui::EndGroup();

    const std::optional<ControlEndpoint> endpoint = findControlEndpoint(parameter.name);
    if (!endpoint)
        return setHint(context, formatText("{}  ·  {}", parameter.name, parameter.descriptor.help));
    addMidiLearnMenu(context, *endpoint, [&] {
        if (parameter.descriptor.isNumeric() && drawMenuItem("Add modulation")) addRoute(context, parameter);
        if (drawMenuItem("Reset to " + formatDefault(parameter)))
            context.sendCommand(SetParameter{parameter.id, parameter.descriptor.defaultValue});
    });
}

std::vector<std::string> makeResetAssignments(std::string_view group, int instanceIndex) {
    std::vector<std::string> assignments;
    for (const Parameter& parameter : getParameters()) {
        if (parameter.descriptor.getGroup() == group && parameter.instanceIndex == instanceIndex)
            assignments.push_back(parameter.name + "=" + formatDefault(parameter));
    }
    return assignments;
}

}  // namespace orbitone::ui
