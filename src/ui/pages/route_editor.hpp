#pragma once

#include "ui/pages/panel_context.hpp"

// Render thread only.
namespace orbitone::ui {

/// Draws controls that add, change and remove the active preset's modulation routes.
void drawRouteEditor(PanelContext& context);

/// Adds a route from `bass` (from `kick` for a trigger) to `target`, with a clearly visible amount.
void addRoute(const PanelContext& context, const Parameter& target);

}  // namespace orbitone::ui
