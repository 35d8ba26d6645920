#include "ui/widgets/labels.hpp"

#include <cmath>
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/layout.hpp"

namespace orbitone::ui {

std::string capitalize(std::string_view text) {
    std::string result(text);
    if (!result.empty() && result[0] >= 'a' && result[0] <= 'z') result[0] -= 'a' - 'A';
    return result;
}

float measureTextWidth(std::string_view text, Font font) {
    if (text.empty()) return 0;
    return std::ceil(
        getFont(font)
            ->CalcTextSizeA(getFontHeight(font), FLT_MAX, 0, text.data(), text.data() + text.size())
            .x);
}

void drawText(const Rect& bounds, std::string_view text, TextStyle style) {
    if (text.empty() || !ImGui::IsRectVisible(bounds.origin, bounds.getMax())) return;
    constexpr std::string_view kEllipsis = "…";
    const float height = getFontHeight(style.font);
    std::string visibleText(text.substr(0, text.find('\n')));
    if (measureTextWidth(visibleText, style.font) > bounds.size.x + 1) {
        const char* truncationPoint = nullptr;
        getFont(style.font)
            ->CalcTextSizeA(height, bounds.size.x - measureTextWidth(kEllipsis, style.font), 0,
                            visibleText.c_str(), nullptr, &truncationPoint);
        visibleText.replace(static_cast<std::size_t>(truncationPoint - visibleText.c_str()),
                            std::string::npos, kEllipsis);
    }
    const ImVec2 margin = bounds.size - ImVec2(measureTextWidth(visibleText, style.font), height);
    getDrawList().AddText(getFont(style.font), height,
                          bounds.origin + ImVec2(margin.x * style.alignment, margin.y / 2),
                          applyStyleAlpha(style.colour), visibleText.c_str());
}

void drawLabel(std::string_view text, TextStyle style, float width) {
    drawText(reserveRect({width > 0 ? width : measureTextWidth(text, style.font), kRowHeight}), text, style);
}

void drawRowLabel(std::string_view text) {
    constexpr float kRowLabelWidth = 116;
    drawLabel(text, {kSecondaryTextColour}, kRowLabelWidth);
    ImGui::SameLine();
}

void drawParagraph(std::string_view text, TextStyle style) {
    ImGui::PushFont(getFont(style.font));
    ImGui::PushStyleColor(ImGuiCol_Text, style.colour);
    ImGui::TextWrapped("%s", std::string(text).c_str());
    ImGui::PopStyleColor();
    ImGui::PopFont();
}

void drawHeading(std::string_view text) { drawLabel(text, {kTextColour, Font::Bold}); }

}  // namespace orbitone::ui
