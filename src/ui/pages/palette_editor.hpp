#pragma once

#include "ui/pages/panel_context.hpp"
#include "ui/widgets/rect.hpp"

// Render thread only.
namespace orbitone::ui {

/// Draws controls that change, add and remove the colours of the active preset's palette.
void drawPaletteEditor(const PanelContext& context);

/// Fills `box` with the palette, from left to right.
void drawPalette(const Rect& bounds, const Palette& palette);

}  // namespace orbitone::ui
