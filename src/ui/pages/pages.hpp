#pragma once

#include "ui/pages/panel_context.hpp"
#include "ui/thumbnails.hpp"

// The parts of the panel that keep no state between frames. Render thread only.
namespace orbitone::ui {

enum class Page { Play, Audio, Edit, Setup };

/// Draws the logo above the sidebar, the tabs that set `page`, and the status indicators.
void drawHeader(const PanelContext& context, float sidebarWidth, Page& page);
/// Draws the column that is visible on every page: preview, macros, output buttons and log.
void drawSidebar(PanelContext& context);

void drawPlayPage(PanelContext& context, const Thumbnails& thumbnails);
/// Draws a tile for each set list entry, then for each other preset of the library. Part of the Play page.
void drawPresetGrid(PanelContext& context, const Thumbnails& thumbnails);
void drawAudioPage(PanelContext& context);
void drawSetupPage(PanelContext& context);
/// Draws the MIDI input settings and the mappings. Part of the Setup page.
void drawMidiSettings(PanelContext& context);

}  // namespace orbitone::ui
