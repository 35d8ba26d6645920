#include "ui/widgets/text_fields.hpp"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include "core/text.hpp"
#include "core/text_parsing.hpp"
#include "ui/widgets/widget_names.hpp"

namespace orbitone::ui {

void drawTextInput(std::string_view name, std::string& text, float width, const char* placeholder) {
    const IdScope scope(name);
    ImGui::SetNextItemWidth(width);
    ImGui::InputTextWithHint("##text", placeholder, &text, ImGuiInputTextFlags_AutoSelectAll);
    recordLastWidget();
}

std::optional<std::string> drawTextField(std::string_view name, const std::string& text, float width) {
    // ImGui discards the edit buffer when another field is activated, so the pending text is stored here.
    static ImGuiID pendingId = 0;
    static std::string pendingText;
    const IdScope scope(name);
    std::string buffer = text;
    ImGui::SetNextItemWidth(width);
    if (ImGui::InputText("##text", &buffer, ImGuiInputTextFlags_AutoSelectAll)) {
        pendingId = ImGui::GetItemID();
        pendingText = buffer;
    }
    recordLastWidget();
    if (pendingId != ImGui::GetItemID() || ImGui::IsItemActive()) return std::nullopt;
    pendingId = 0;
    const bool isCancelled = ImGui::IsKeyPressed(ImGuiKey_Escape);
    return !isCancelled && pendingText != text ? std::optional(pendingText) : std::nullopt;
}

bool matchesQuery(std::string_view text, std::string_view query) {
    const std::string lowerCaseText = toLowerCase(text);
    return std::ranges::all_of(splitTokens(toLowerCase(query)),
                               [&](const std::string& word) { return lowerCaseText.contains(word); });
}

}  // namespace orbitone::ui
