#pragma once

#include "ui/widgets/rect.hpp"
#include "ui/widgets/theme.hpp"

// Primitives that append to the current window's draw list and do not affect the layout. Render thread only.
namespace orbitone::ui {

inline ImDrawList& getDrawList() { return *ImGui::GetWindowDrawList(); }
/// Applies the style's alpha, which is reduced inside a disabled scope.
inline ImU32 applyStyleAlpha(ImU32 colour) { return ImGui::GetColorU32(colour); }

void fillRect(const Rect& bounds, ImU32 colour, float rounding = kCornerRadius);
void strokeRect(const Rect& bounds, ImU32 colour, float thickness, float rounding = kCornerRadius);
void fillCircle(ImVec2 centre, float radius, ImU32 colour);
/// Draws the GL texture `texture`, which is stored bottom row first.
void drawTexture(const Rect& bounds, unsigned texture, ImU32 tint, float rounding = kCornerRadius);

}  // namespace orbitone::ui
