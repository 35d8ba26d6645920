#pragma once

#include "ui/imgui_compat.hpp"

// The panel's colours, metrics and fonts. Render thread only.
namespace orbitone::ui {

inline constexpr ImU32 kBackgroundColour = IM_COL32(11, 12, 17, 255);
inline constexpr ImU32 kCardColour = IM_COL32(22, 24, 32, 255);
inline constexpr ImU32 kControlColour = IM_COL32(37, 40, 53, 255);
inline constexpr ImU32 kHoverColour = IM_COL32(52, 57, 74, 255);
inline constexpr ImU32 kTextColour = IM_COL32(233, 235, 242, 255);
inline constexpr ImU32 kSecondaryTextColour = IM_COL32(146, 152, 172, 255);
inline constexpr ImU32 kHelpTextColour = IM_COL32(116, 122, 142, 255);
inline constexpr ImU32 kAccentColour = IM_COL32(64, 200, 255, 255);
inline constexpr ImU32 kModulationColour = IM_COL32(255, 92, 168, 255);
inline constexpr ImU32 kSuccessColour = IM_COL32(74, 222, 150, 255);
inline constexpr ImU32 kWarningColour = IM_COL32(255, 186, 82, 255);
inline constexpr ImU32 kErrorColour = IM_COL32(255, 84, 94, 255);

/// In panel units, which are pixels at scale 1.
inline constexpr float kSpacing = 12;
inline constexpr float kRowHeight = 28;
inline constexpr float kCornerRadius = 6;

enum class Font { Body, Small, Bold, Title, Numeric };

ImFont* getFont(Font font);
float getFontHeight(Font font);
/// Interpolates linearly from `from` to `to` by `fraction`.
ImU32 mixColours(ImU32 from, ImU32 to, float fraction);

void applyTheme();
/// Rebuilds the font atlas for `scale` pixels per panel unit.
void loadFonts(float scale);

}  // namespace orbitone::ui
