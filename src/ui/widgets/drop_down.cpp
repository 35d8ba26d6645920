#include "ui/widgets/drop_down.hpp"

#include <algorithm>
#include <utility>
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/labels.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/popups.hpp"
#include "ui/widgets/text_fields.hpp"
#include "ui/widgets/widget_names.hpp"

namespace orbitone::ui {
namespace {

constexpr std::size_t kMaxChoicesWithoutSearch = 11;

std::optional<std::size_t> drawChoiceList(const DropDownChoices& choices, std::string_view selectedText,
                                          float width) {
    static std::string query;  // at most one list is open
    if (ImGui::IsWindowAppearing()) query.clear();
    const std::vector<std::string>& labels = choices.labels;
    const auto getKey = [&](std::size_t index) { return choices.keys.empty() ? "" : choices.keys[index]; };
    const bool isSearchable = labels.size() > kMaxChoicesWithoutSearch;
    for (std::size_t index = 0; index < labels.size(); ++index) {
        const float textWidth =
            measureTextWidth(labels[index]) + measureTextWidth(getKey(index), Font::Small);
        width = std::max(width, textWidth + 4 * kButtonPadding);
    }
    std::optional<std::size_t> selectedIndex;
    bool selectsFirstMatch = false;
    if (isSearchable) {
        if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
        drawTextInput("search", query, width, "Search");
        selectsFirstMatch = ImGui::IsKeyPressed(ImGuiKey_Enter);
        ImGui::BeginChild("choices", {width, 9 * kRowHeight});
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (std::size_t index = 0; index < labels.size(); ++index) {
        if (!matchesQuery(labels[index] + " " + getKey(index), query)) continue;
        const IdScope scope(index);
        if (drawListItem(labels[index], labels[index] == selectedText, getKey(index),
                         {isSearchable ? 0 : width, 0}) ||
            std::exchange(selectsFirstMatch, false))
            selectedIndex = index;
    }
    ImGui::PopStyleVar();
    if (isSearchable) ImGui::EndChild();
    return selectedIndex;
}

}  // namespace

std::optional<std::size_t> drawDropDown(const char* name, std::string_view selectedText, float width,
                                        const std::function<DropDownChoices()>& listChoices) {
    if (addHitArea(name, {width, 0})) ImGui::OpenPopup(name);
    const Rect bounds = getLastItemRect();
    fillRect(bounds, ImGui::IsItemHovered() ? kHoverColour : kControlColour);
    drawText({bounds.origin + ImVec2(10, 0), bounds.size - ImVec2(34, 0)}, selectedText);
    const ImVec2 tip(bounds.getMax().x - 14, bounds.getCentre().y + 3);
    getDrawList().AddTriangleFilled(tip, tip + ImVec2(-4, -5), tip + ImVec2(4, -5),
                                    applyStyleAlpha(kSecondaryTextColour));

    const bool opensUp = bounds.origin.y > ImGui::GetIO().DisplaySize.y / 2;
    if (ImGui::IsPopupOpen(name))
        ImGui::SetNextWindowPos({bounds.origin.x, opensUp ? bounds.origin.y - 2 : bounds.getMax().y + 2},
                                ImGuiCond_Always, {0, opensUp ? 1.0F : 0.0F});
    std::optional<std::size_t> selectedIndex;
    drawPopup(name, [&] {
        selectedIndex = drawChoiceList(listChoices(), selectedText, width - 2 * kSpacing);
        if (selectedIndex) ImGui::CloseCurrentPopup();
    });
    return selectedIndex;
}

}  // namespace orbitone::ui
