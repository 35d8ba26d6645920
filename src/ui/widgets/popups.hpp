#pragma once

#include <functional>
#include <string_view>

// Popups and modal dialogs. `ImGui::OpenPopup` with the same name opens one, and Escape closes it. Its name
// prefixes the names of its widgets. Render thread only.
namespace orbitone::ui {

/// Calls `drawContents` while the popup is open.
void drawPopup(const char* name, const std::function<void()>& drawContents);
/// Calls `drawContents` while the dialog is open. `title` is also its name.
void drawDialog(const char* title, float width, const std::function<void()>& drawContents);
/// Draws an item of a popup menu. Returns whether it was clicked, which closes the menu.
bool drawMenuItem(std::string_view text);

}  // namespace orbitone::ui
