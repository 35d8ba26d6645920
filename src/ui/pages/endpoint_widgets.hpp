#pragma once

#include <functional>

#include "control/endpoints.hpp"
#include "ui/pages/panel_context.hpp"
#include "ui/widgets/theme.hpp"

// Widgets that are bound to control endpoints. Render thread only.
namespace orbitone::ui {

/// Shows `text` in the status bar while the last widget is hovered.
void setHint(PanelContext& context, std::string_view text);

/// Adds a hint and a MIDI learn context menu to the last widget. `drawExtraItems` extends the menu.
void addMidiLearnMenu(PanelContext& context, const ControlEndpoint& endpoint,
                      const std::function<void()>& drawExtraItems = {});

/// Returns `endpointName` itself if there is no such endpoint.
std::string getEndpointLabel(std::string_view endpointName);

/// Draws a button for the action or switch `endpointName`, which also names the widget. A switch has
/// `activeColour` while it is on.
void drawActionButton(PanelContext& context, std::string_view endpointName, std::string_view text,
                      ImVec2 size = {}, ImU32 activeColour = kAccentColour);

}  // namespace orbitone::ui
