#include "ui/pages/quit_dialog.hpp"

#include "ui/widgets/buttons.hpp"
#include "ui/widgets/labels.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/popups.hpp"

namespace orbitone::ui {
namespace {

constexpr const char* kQuitDialogTitle = "Quit Orbitone?";

std::string_view describeConsequence(const OutputStatus& status) {
    if (status.isRecording) return "The output closes. The recording is stopped and saved.";
    if (status.isRecordingTake) return "The output closes. The take is stopped and saved.";
    return "The output closes, and the audience will see the desktop.";
}

}  // namespace

void QuitDialog::draw(const PanelContext& context) {
    if (state_ == State::Opening) ImGui::OpenPopup(kQuitDialogTitle);
    drawDialog(kQuitDialogTitle, 460, [&] {
        drawParagraph(describeConsequence(context.state.output), {kTextColour});
        const float buttonWidth = computeColumnWidth(2);
        if (drawButton("Cancel", {buttonWidth, 0}) || !isOpen()) ImGui::CloseCurrentPopup();
        ImGui::SameLine();
        // Enter does not confirm: the dialog may open while text is being typed.
        if (drawButton("Quit", {buttonWidth, 0}, kErrorColour)) context.sendCommand(AppCommand::Quit);
    });
    state_ = ImGui::IsPopupOpen(kQuitDialogTitle) ? State::Open : State::Closed;
}

}  // namespace orbitone::ui
