#pragma once

#include <string>
#include "ui/widgets/rect.hpp"
#include "ui/widgets/theme.hpp"

// Text output. Unlike in ImGui's own widgets, `%` and `##` are shown literally. Render thread only.
namespace orbitone::ui {

struct TextStyle {
    ImU32 colour = kTextColour;
    Font font = Font::Body;
    float alignment = 0;  // 0 left, 0.5 centred, 1 right
};

/// Converts the first character of `text` to upper case, if it is an ASCII letter.
std::string capitalize(std::string_view text);
float measureTextWidth(std::string_view text, Font font = Font::Body);
/// Draws one line, vertically centred and truncated with an ellipsis. Does not affect the layout.
void drawText(const Rect& bounds, std::string_view text, TextStyle style = {});

/// The height is kRowHeight. A `width` of 0 fits the text.
void drawLabel(std::string_view text, TextStyle style = {}, float width = 0);
/// Draws the label of a form row, and continues on the same line.
void drawRowLabel(std::string_view text);
void drawParagraph(std::string_view text, TextStyle style = {kSecondaryTextColour, Font::Small});
void drawHeading(std::string_view text);

}  // namespace orbitone::ui
