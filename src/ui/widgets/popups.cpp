#include "ui/widgets/popups.hpp"

#include "ui/widgets/buttons.hpp"
#include "ui/widgets/labels.hpp"
#include "ui/widgets/widget_names.hpp"

namespace orbitone::ui {
namespace {

void drawPopupContents(const char* name, const std::function<void()>& drawContents) {
    const IdScope scope(name);
    if (ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
    drawContents();
}

}  // namespace

void drawPopup(const char* name, const std::function<void()>& drawContents) {
    if (!ImGui::BeginPopup(name, ImGuiWindowFlags_NoMove)) return;
    drawPopupContents(name, drawContents);
    ImGui::EndPopup();
}

void drawDialog(const char* title, float width, const std::function<void()>& drawContents) {
    if (!ImGui::IsPopupOpen(title)) return;
    ImGui::SetNextWindowPos(ImGui::GetIO().DisplaySize * 0.5F, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({width, 0});
    if (!ImGui::BeginPopupModal(title, nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove))
        return;
    drawLabel(title, {kTextColour, Font::Title});
    drawPopupContents(title, drawContents);
    ImGui::EndPopup();
}

bool drawMenuItem(std::string_view text) {
    constexpr float kMenuWidth = 240;
    const bool isPressed = drawListItem(text, false, "", {kMenuWidth, 0});
    if (isPressed) ImGui::CloseCurrentPopup();
    return isPressed;
}

}  // namespace orbitone::ui
