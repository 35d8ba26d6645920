#pragma once

#include <optional>
#include <string>

// Single-line text input. Render thread only.
namespace orbitone::ui {

/// Edits `text` in place, on every keystroke.
void drawTextInput(std::string_view name, std::string& text, float width, const char* placeholder);
/// Edits a copy of `text`, and returns it in the frame in which a change is committed. Escape cancels.
std::optional<std::string> drawTextField(std::string_view name, const std::string& text, float width);

/// Returns whether `text` contains every word of the search query `query`, ignoring case.
bool matchesQuery(std::string_view text, std::string_view query);

}  // namespace orbitone::ui
