#include "ui/pages/save_dialog.hpp"

#include "core/error.hpp"
#include "editor/editor.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/labels.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/popups.hpp"
#include "ui/widgets/text_fields.hpp"

namespace orbitone::ui {
namespace {

constexpr const char* kSaveDialogTitle = "Save as";

}  // namespace

void SaveDialog::open(std::string initialName) {
    name_ = std::move(initialName);
    ImGui::OpenPopup(kSaveDialogTitle);
}

void SaveDialog::draw(const PanelContext& context) {
    drawDialog(kSaveDialogTitle, 420, [&] { drawContents(context); });
}

void SaveDialog::drawContents(const PanelContext& context) {
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    drawTextInput("name", name_, getAvailableWidth(), "Name");
    std::string errorMessage;
    bool wouldOverwrite = false;
    try {
        wouldOverwrite =
            context.state.editor.wouldReplace(context.getLayer().selectedIndex, validatePresetName(name_));
    } catch (const InputError& error) {
        errorMessage = capitalize(error.what());
    }
    drawLabel(wouldOverwrite ? "A preset with this name already exists" : errorMessage,
              {kWarningColour, Font::Small}, getAvailableWidth());
    // Enter never replaces a preset.
    const bool isSubmitted = ImGui::IsKeyPressed(ImGuiKey_Enter) && errorMessage.empty() && !wouldOverwrite;
    const float width = computeColumnWidth(2);
    if (drawButton("Cancel", {width, 0})) ImGui::CloseCurrentPopup();
    ImGui::SameLine();
    ImGui::BeginDisabled(!errorMessage.empty());
    if (drawButton(wouldOverwrite ? "Replace" : "Save", {width, 0},
                   wouldOverwrite ? kWarningColour : kAccentColour) ||
        isSubmitted) {
        context.sendCommand(SavePresetAs{name_, wouldOverwrite});
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndDisabled();
}

}  // namespace orbitone::ui
