#include <ranges>

#include "core/format.hpp"
#include "core/text.hpp"
#include "ui/pages/endpoint_widgets.hpp"
#include "ui/pages/pages.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/drop_down.hpp"
#include "ui/widgets/labels.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/widget_names.hpp"

namespace orbitone::ui {
namespace {

constexpr float kRightColumnWidth = 190;
constexpr float kModeWidth = 150;

void drawMidiActivity(const MidiStatus& midi) {
    const bool isConnected = !midi.ports.openPorts.empty();
    std::string text = isConnected ? joinStrings(midi.ports.openPorts, ", ") : "No MIDI device connected";
    if (const auto& message = midi.lastMessage; message && isConnected)
        text += formatText("  ·  {}: {}", formatMidiSource(message->type, message->channel, message->number),
                           message->value);
    drawLabel(text, {isConnected ? kSuccessColour : kSecondaryTextColour, Font::Small, 1},
              getAvailableWidth());
}

std::string getPortFilterLabel(const std::string& portFilter) {
    if (portFilter.empty()) return "All ports";
    return portFilter == kNoMidi ? "None" : portFilter;
}

void drawMidiInputRow(const PanelContext& context) {
    const MidiStatus& midi = context.state.midi;
    std::vector<std::string> portFilters{"", std::string(kNoMidi)};
    portFilters.append_range(midi.ports.availablePorts);
    const auto listChoices = [&] {
        return DropDownChoices{portFilters | std::views::transform(getPortFilterLabel) |
                               std::ranges::to<std::vector>()};
    };
    drawRowLabel("MIDI input");
    if (const auto selectedIndex = drawDropDown("midi_input", getPortFilterLabel(midi.ports.portFilter),
                                                getAvailableWidth() - kRightColumnWidth, listChoices))
        context.sendCommand(SetMidiPortFilter{portFilters[*selectedIndex]});
    ImGui::SameLine();
    drawLabel("MIDI clock sync", {kSecondaryTextColour, Font::Body, 1}, getAvailableWidth() - 44);
    ImGui::SameLine();
    if (drawToggle("midi_clock", midi.isClockEnabled))
        context.sendCommand(SetMidiClockEnabled{!midi.isClockEnabled});
}

DropDownChoices listEndpointChoices() {
    DropDownChoices choices;
    for (const ControlEndpoint& endpoint : getControlEndpoints()) {
        choices.labels.push_back(endpoint.label);
        choices.keys.push_back(endpoint.name);
    }
    return choices;
}

void drawMidiLearnRow(const PanelContext& context) {
    drawRowLabel("MIDI learn");
    if (const auto selectedIndex = drawDropDown("midi_learn", "Select a parameter or action…",
                                                getAvailableWidth() - kRightColumnWidth, listEndpointChoices))
        context.sendCommand(LearnMidi{listEndpointChoices().keys[*selectedIndex]});
    ImGui::SameLine();
    drawLabel("or right-click any control", {kSecondaryTextColour, Font::Small, 1}, getAvailableWidth());
}

/// A switch has two modes. Relative encoder modes apply only to a fader endpoint mapped to a control change.
std::vector<std::string> listModeNames(const MidiMapping& mapping) {
    const ControlEndpoint::Type type =
        findControlEndpoint(mapping.endpointName).value_or(ControlEndpoint{}).type;
    if (type == ControlEndpoint::Type::Switch) return {"toggle", "momentary"};
    if (type == ControlEndpoint::Type::Button || mapping.type == MidiMessage::Type::Note) return {};
    return {kControllerModeNames.begin(), mapping.type == MidiMessage::Type::ControlChange
                                              ? kControllerModeNames.end()
                                              : kControllerModeNames.begin() + 2};
}

/// Returns `mapping`, with any change that the user made in this frame.
MidiMapping drawMappingOptions(PanelContext& context, MidiMapping mapping) {
    const std::vector<std::string> modes = listModeNames(mapping);
    const auto modeIndex = static_cast<std::size_t>(mapping.mode);
    if (!modes.empty()) {
        if (const auto selectedIndex = drawDropDown("mode", modes[modeIndex < modes.size() ? modeIndex : 0],
                                                    kModeWidth, [&] { return DropDownChoices{modes}; }))
            mapping.mode = static_cast<ControllerMode>(*selectedIndex);
    } else if (mapping.endpointName == "attractor" && mapping.type == MidiMessage::Type::Note) {
        if (drawButtonEnabledIf(mapping.number != MidiMapping::kAnyNote, "Map all notes", {kModeWidth, 0}))
            mapping.number = MidiMapping::kAnyNote;
        setHint(context, "Each MIDI note spawns an attractor at a different position");
    } else {
        reserveRect({kModeWidth, kRowHeight});
    }
    return mapping;
}

void drawMappingRow(PanelContext& context, const MidiMapping& mapping) {
    drawLabel(formatMidiSource(mapping.type, mapping.channel, mapping.number), {}, 170);
    ImGui::SameLine();
    drawLabel("→  " + getEndpointLabel(mapping.endpointName), {kAccentColour},
              getAvailableWidth() - kModeWidth - kRowHeight - 16);
    setHint(context, mapping.endpointName);
    ImGui::SameLine();
    if (const MidiMapping replacement = drawMappingOptions(context, mapping); replacement != mapping)
        context.sendCommand(ReplaceMidiMapping{mapping, replacement});
    ImGui::SameLine();
    if (drawNamedButton("remove", "×", {kRowHeight, 0})) context.sendCommand(RemoveMidiMapping{mapping});
    setHint(context, "Remove mapping");
}

/// Lists the newest mapping first.
void drawMappings(PanelContext& context) {
    for (const auto& [index, mapping] :
         context.state.midi.mappings | std::views::enumerate | std::views::reverse) {
        const IdScope scope(formatText("mapping{}", index + 1));
        drawMappingRow(context, mapping);
    }
}

}  // namespace

void drawMidiSettings(PanelContext& context) {
    drawHeading("MIDI");
    ImGui::SameLine();
    drawMidiActivity(context.state.midi);
    drawMidiInputRow(context);
    drawMidiLearnRow(context);
    ImGui::Separator();
    drawCard("mappings", {}, [&] { drawMappings(context); }, 0);
}

}  // namespace orbitone::ui
