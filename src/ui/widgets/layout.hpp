#pragma once

#include <functional>
#include "ui/widgets/rect.hpp"
#include "ui/widgets/theme.hpp"

// Layout queries and containers. Render thread only.
namespace orbitone::ui {

inline float getAvailableWidth() { return ImGui::GetContentRegionAvail().x; }
inline float getAvailableHeight() { return ImGui::GetContentRegionAvail().y; }
/// Returns the width of each of `columnCount` widgets that fill the rest of the line.
float computeColumnWidth(int columnCount);

/// Reserves `size` in the layout, and returns its bounds.
Rect reserveRect(ImVec2 size);
Rect getLastItemRect();

/// A `size` component of 0 fills the available space. The card scrolls if its contents overflow. A `colour`
/// of 0 draws no background and no padding.
void drawCard(const char* id, ImVec2 size, const std::function<void()>& drawContents,
              ImU32 colour = kCardColour);

}  // namespace orbitone::ui
