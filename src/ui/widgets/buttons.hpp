#pragma once

#include <string_view>
#include "ui/widgets/theme.hpp"

// Clickable widgets. Each returns whether it was clicked. A widget with no `name` parameter is named by its
// `text`. A height of 0 is kRowHeight. Render thread only.
namespace orbitone::ui {

inline constexpr float kButtonPadding = 12;

/// Adds an invisible widget, which the caller then draws.
bool addHitArea(std::string_view name, ImVec2 size, ImGuiButtonFlags flags = 0);

/// A width of 0 fits the text. `activeColour` is 0 for an inactive button.
bool drawNamedButton(std::string_view name, std::string_view text, ImVec2 size = {}, ImU32 activeColour = 0);
bool drawButton(std::string_view text, ImVec2 size = {}, ImU32 activeColour = 0);
bool drawButtonEnabledIf(bool isEnabled, std::string_view text, ImVec2 size = {});
/// A width of 0 fills the line. `annotation` is right-aligned.
bool drawListItem(std::string_view text, bool isSelected = false, std::string_view annotation = "",
                  ImVec2 size = {});
bool drawToggle(std::string_view name, bool isOn);

}  // namespace orbitone::ui
