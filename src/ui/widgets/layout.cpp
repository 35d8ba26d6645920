#include "ui/widgets/layout.hpp"

namespace orbitone::ui {

float computeColumnWidth(int columnCount) {
    return (getAvailableWidth() - ImGui::GetStyle().ItemSpacing.x * static_cast<float>(columnCount - 1)) /
           static_cast<float>(columnCount);
}

Rect reserveRect(ImVec2 size) {
    ImGui::Dummy(size);
    return getLastItemRect();
}

Rect getLastItemRect() { return {ImGui::GetItemRectMin(), ImGui::GetItemRectSize()}; }

void drawCard(const char* id, ImVec2 size, const std::function<void()>& drawContents, ImU32 colour) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, colour);
    const bool isVisible = beginChild(id, size, colour != 0);
    ImGui::PopStyleColor();
    if (isVisible) drawContents();
    ImGui::EndChild();
}

}  // namespace orbitone::ui
