#include "ui/pages/endpoint_widgets.hpp"

#include "core/format.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/popups.hpp"
#include "ui/widgets/widget_names.hpp"

namespace orbitone::ui {

void setHint(PanelContext& context, std::string_view text) {
    if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled |
                             ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
        context.hint.empty())
        context.hint = text;
}

void addMidiLearnMenu(PanelContext& context, const ControlEndpoint& endpoint,
                      const std::function<void()>& drawExtraItems) {
    const IdScope scope(endpoint.name);
    const MidiStatus& midi = context.state.midi;
    const Rect border = getLastItemRect().inset(1, 1);
    if (midi.learnEndpoint == endpoint.name) strokeRect(border, kWarningColour, 2);
    if (ImGui::IsItemHovered()) {
        setHint(context, formatText("{}  ·  {}", endpoint.name, endpoint.help));
        if (ImGui::IsMouseReleased(ImGuiMouseButton_Right)) ImGui::OpenPopup("menu");
    }
    drawPopup("menu", [&] {
        if (drawMenuItem("MIDI learn")) context.sendCommand(LearnMidi{endpoint.name});
        for (const MidiMapping& mapping : midi.mappings) {
            if (mapping.endpointName == endpoint.name &&
                drawMenuItem("Unmap " + formatMidiSource(mapping.type, mapping.channel, mapping.number)))
                context.sendCommand(RemoveMidiMapping{mapping});
        }
        if (drawExtraItems) drawExtraItems();
    });
}

std::string getEndpointLabel(std::string_view endpointName) {
    const std::optional<ControlEndpoint> endpoint = findControlEndpoint(endpointName);
    return endpoint ? endpoint->label : std::string(endpointName);
}

void drawActionButton(PanelContext& context, std::string_view endpointName, std::string_view text,
                      ImVec2 size, ImU32 activeColour) {
    const ControlEndpoint action = findControlEndpoint(endpointName).value();
    const bool isOn = action.getValue(context.state) != 0;
    if (drawNamedButton(endpointName, text, size, isOn ? activeColour : 0))
        context.sendCommand(action.makeCommand(isOn ? 0 : 1));
    addMidiLearnMenu(context, action);
}

}  // namespace orbitone::ui
