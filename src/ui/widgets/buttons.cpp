#include "ui/widgets/buttons.hpp"

#include <algorithm>
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/labels.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/widget_names.hpp"

namespace orbitone::ui {

bool addHitArea(std::string_view name, ImVec2 size, ImGuiButtonFlags flags) {
    const IdScope scope(name);
    const bool isPressed =
        ImGui::InvisibleButton("", {std::max(size.x, 1.0F), size.y > 0 ? size.y : kRowHeight}, flags);
    recordLastWidget();
    return isPressed;
}

bool drawNamedButton(std::string_view name, std::string_view text, ImVec2 size, ImU32 activeColour) {
    const bool isPressed =
        addHitArea(name, {size.x > 0 ? size.x : measureTextWidth(text) + 2 * kButtonPadding, size.y});
    const float highlight = ImGui::IsItemActive() ? 0.22F : ImGui::IsItemHovered() ? 0.1F : 0;
    fillRect(getLastItemRect(),
             mixColours(activeColour != 0 ? activeColour : kControlColour, kTextColour, highlight));
    drawText(getLastItemRect().inset(2, 0), text,
             {activeColour != 0 ? kBackgroundColour : kTextColour,
              activeColour != 0 ? Font::Bold : Font::Body, 0.5F});
    return isPressed;
}

bool drawButton(std::string_view text, ImVec2 size, ImU32 activeColour) {
    return drawNamedButton(text, text, size, activeColour);
}

bool drawButtonEnabledIf(bool isEnabled, std::string_view text, ImVec2 size) {
    ImGui::BeginDisabled(!isEnabled);
    const bool isPressed = drawButton(text, size);
    ImGui::EndDisabled();
    return isPressed;
}

bool drawListItem(std::string_view text, bool isSelected, std::string_view annotation, ImVec2 size) {
    const bool isPressed = addHitArea(text, {size.x > 0 ? size.x : getAvailableWidth(), size.y});
    if (isSelected || ImGui::IsItemHovered())
        fillRect(getLastItemRect(),
                 isSelected ? mixColours(kCardColour, kAccentColour, 0.16F) : kControlColour);
    Rect contentBounds = getLastItemRect().inset(10, 0);
    drawText(contentBounds, annotation, {kSecondaryTextColour, Font::Small, 1});
    contentBounds.size.x -= annotation.empty() ? 0 : measureTextWidth(annotation, Font::Small) + 8;
    drawText(contentBounds, text, {isSelected ? kAccentColour : kTextColour});
    return isPressed;
}

bool drawToggle(std::string_view name, bool isOn) {
    const bool isPressed = addHitArea(name, {36, 0});
    const Rect track = getLastItemRect().inset(0, 4);
    fillRect(track, isOn ? kAccentColour : kHoverColour, 10);
    fillCircle(track.getCentre() + ImVec2(isOn ? 8 : -8, 0), 7,
               isOn ? kBackgroundColour : kSecondaryTextColour);
    return isPressed;
}

}  // namespace orbitone::ui
