#include "control/keys.hpp"

#include <GLFW/glfw3.h>

#include "core/format.hpp"

namespace orbitone {
namespace {

constexpr int kShiftModifier = GLFW_MOD_SHIFT;
constexpr int kControlModifier = GLFW_MOD_CONTROL;
constexpr float kMacroStep = 0.05F;
constexpr SetSwitch kPanicBlackout{SceneSwitch::Blackout, true};

struct KeyBinding {
    int key;
    int modifiers;
    Command command;
    std::string_view label;
    std::string_view help;
};

// Punctuation keys are unbound, because they differ between layouts. Stop and quit need a modifier.
const std::vector<KeyBinding>& getKeyBindings() {
    static const std::vector<KeyBinding> kBindings{
        {GLFW_KEY_RIGHT, 0, SceneEvent{SceneAction::NextPreset}, "Right", "Next preset"},
        {GLFW_KEY_LEFT, 0, SceneEvent{SceneAction::PreviousPreset}, "Left", "Previous preset"},
        {GLFW_KEY_O, 0, SceneEvent{SceneAction::ToggleAutopilot}, "O", "Auto-advance on or off"},
        {GLFW_KEY_M, 0, SceneEvent{SceneAction::Mutate}, "M", "Mutate the preset"},
        {GLFW_KEY_U, 0, SceneEvent{SceneAction::Undo}, "U", "Undo a mutation"},
        {GLFW_KEY_Z, kControlModifier, AppCommand::UndoEdit, "Ctrl+Z", "Undo an edit"},
        {GLFW_KEY_Z, kControlModifier | kShiftModifier, AppCommand::RedoEdit, "Ctrl+Shift+Z", "Redo an edit"},
        {GLFW_KEY_S, kControlModifier, AppCommand::SavePreset, "Ctrl+S", "Save the preset"},
        {GLFW_KEY_B, 0, SceneEvent{SceneAction::ToggleBlackout}, "B", "Blackout on or off"},
        {GLFW_KEY_B, kControlModifier, kPanicBlackout, "Ctrl+B",
         "Panic: blackout on, even in a text field or a dialog"},
        {GLFW_KEY_A, 0, SceneEvent{SceneAction::ToggleRepel}, "A", "Attract or repel"},
        {GLFW_KEY_SPACE, 0, SceneEvent{SceneAction::TogglePause}, "Space", "Freeze on or off"},
        {GLFW_KEY_BACKSPACE, 0, SceneEvent{SceneAction::Reset}, "Backspace", "Reset the particles"},
        {GLFW_KEY_T, 0, TempoCommand::Tap, "T", "Tap the tempo"},
        {GLFW_KEY_T, kShiftModifier, TempoCommand::Automatic, "Shift+T", "Follow the music's tempo again"},
        {GLFW_KEY_UP, 0, TempoCommand::Double, "Up", "Double the tempo"},
        {GLFW_KEY_DOWN, 0, TempoCommand::Half, "Down", "Halve the tempo"},
        {GLFW_KEY_LEFT, kShiftModifier, TempoCommand::NudgeEarlier, "Shift+Left", "Nudge the beat earlier"},
        {GLFW_KEY_RIGHT, kShiftModifier, TempoCommand::NudgeLater, "Shift+Right", "Nudge the beat later"},
        {GLFW_KEY_D, 0, TempoCommand::SetDownbeat, "D", "Mark the downbeat"},
        {GLFW_KEY_F, 0, AppCommand::ToggleFullscreen, "F", "Fullscreen on or off"},
        {GLFW_KEY_ESCAPE, 0, AppCommand::LeaveFullscreen, "Escape", "Leave fullscreen"},
        {GLFW_KEY_TAB, 0, AppCommand::TogglePanel, "Tab", "Hide or show the panel"},
        {GLFW_KEY_F, kShiftModifier, AppCommand::ForceToggleFullscreen, "Shift+F",
         "Fullscreen on or off, even in presentation mode"},
        {GLFW_KEY_TAB, kShiftModifier, AppCommand::ForceTogglePanel, "Shift+Tab",
         "Hide or show the panel, even in presentation mode"},
        {GLFW_KEY_S, 0, AppCommand::Screenshot, "S", "Save a screenshot"},
        {GLFW_KEY_R, 0, AppCommand::StartRecording, "R", "Start recording"},
        {GLFW_KEY_R, kShiftModifier, AppCommand::StopRecording, "Shift+R", "Stop recording"},
        {GLFW_KEY_K, 0, AppCommand::StartTake, "K", "Start a take"},
        {GLFW_KEY_K, kShiftModifier, AppCommand::StopTake, "Shift+K", "Stop the take"},
        {GLFW_KEY_H, 0, AppCommand::PrintHelp, "H", "Print these keys in the terminal"},
        {GLFW_KEY_Q, kControlModifier, AppCommand::Quit, "Ctrl+Q", "Quit"},
    };
    return kBindings;
}

}  // namespace

std::optional<Command> findKeyCommand(int key, int modifiers, bool isRepeat) {
    modifiers &= kShiftModifier | kControlModifier | GLFW_MOD_ALT | GLFW_MOD_SUPER;
    if (modifiers == 0 && key >= GLFW_KEY_F1 && key <= GLFW_KEY_F8) {
        const auto keyIndex = static_cast<std::size_t>(key - GLFW_KEY_F1);
        return SceneEvent{AdjustMacro{keyIndex / 2, keyIndex % 2 == 0 ? -kMacroStep : kMacroStep}};
    }
    if (key == GLFW_KEY_B && (modifiers & kControlModifier) != 0)
        return kPanicBlackout;  // with any other modifier too
    if (isRepeat) return std::nullopt;
    if ((modifiers & ~kShiftModifier) == 0 && key >= GLFW_KEY_0 && key <= GLFW_KEY_9) {
        const int index = (key - GLFW_KEY_0 + 9) % 10 + (modifiers == kShiftModifier ? 10 : 0);
        return SceneEvent{SelectPreset{static_cast<std::size_t>(index)}};
    }
    for (const KeyBinding& binding : getKeyBindings()) {
        if (binding.key == key && binding.modifiers == modifiers) return binding.command;
    }
    return std::nullopt;
}

std::vector<std::pair<std::string_view, std::string_view>> listKeyBindings() {
    std::vector<std::pair<std::string_view, std::string_view>> entries{
        {"1 to 9, 0", "Presets 1 to 10; with Shift, 11 to 20"},
        {"F1/F2, F3/F4, F5/F6, F7/F8", "Macros 1 to 4 down/up"}};
    for (const KeyBinding& binding : getKeyBindings()) entries.emplace_back(binding.label, binding.help);
    entries.insert(entries.end(), {{"Left button", "Pull the particles to the pointer"},
                                   {"Right drag, wheel", "Orbit the camera, zoom"}});
    return entries;
}

std::string formatKeyHelp() {
    std::string text = "Keys and mouse:";
    for (const auto& [label, help] : listKeyBindings()) text += formatText("\n  {:28}{}", label, help);
    return text;
}

}  // namespace orbitone
