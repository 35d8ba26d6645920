#include "ui/widgets/widget_names.hpp"

#include <imgui_internal.h>

#include <utility>

namespace orbitone::ui {
namespace {

// Global, like the ImGui context that they accompany.
std::string currentScopeName;
std::vector<WidgetRecord> widgetRecords;

}  // namespace

IdScope::IdScope(std::size_t index) : parentNameLength_(currentScopeName.size()) {
    ImGui::PushID(static_cast<int>(index));
}

// Hashed here, because ImGui gives `###` in a string ID a special meaning.
IdScope::IdScope(std::string_view name) : IdScope(std::hash<std::string_view>{}(name)) {
    if (!currentScopeName.empty()) currentScopeName += '/';
    currentScopeName += name;
}

IdScope::~IdScope() {
    currentScopeName.resize(parentNameLength_);
    ImGui::PopID();
}

void recordLastWidget() {
    const ImGuiWindow& window = *ImGui::GetCurrentWindowRead();
    // A popup is hidden during its first frame, in which ImGui measures it.
    if (window.RootWindow->Hidden || !ImGui::IsItemVisible()) return;
    ImRect bounds(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
    bounds.ClipWith(window.ClipRect);
    widgetRecords.push_back({currentScopeName, {bounds.Min, bounds.GetSize()}});
}

std::vector<WidgetRecord> drainWidgetRecords() { return std::exchange(widgetRecords, {}); }

}  // namespace orbitone::ui
