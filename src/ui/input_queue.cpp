#include "ui/input_queue.hpp"

#include <GLFW/glfw3.h>
#include <imgui_internal.h>

#include "ui/imgui_compat.hpp"

namespace orbitone::ui {
namespace {

constexpr std::size_t kMaxPendingInputCount = 1024;
constexpr std::pair<ImGuiKey, int> kKeyMap[] = {{ImGuiKey_LeftArrow, GLFW_KEY_LEFT},
                                                {ImGuiKey_RightArrow, GLFW_KEY_RIGHT},
                                                {ImGuiKey_Home, GLFW_KEY_HOME},
                                                {ImGuiKey_End, GLFW_KEY_END},
                                                {ImGuiKey_Delete, GLFW_KEY_DELETE},
                                                {ImGuiKey_Backspace, GLFW_KEY_BACKSPACE},
                                                {ImGuiKey_Enter, GLFW_KEY_ENTER},
                                                {ImGuiKey_Enter, GLFW_KEY_KP_ENTER},
                                                {ImGuiKey_Escape, GLFW_KEY_ESCAPE},
                                                {ImGuiKey_A, GLFW_KEY_A},
                                                {ImGuiKey_C, GLFW_KEY_C},
                                                {ImGuiKey_V, GLFW_KEY_V},
                                                {ImGuiKey_X, GLFW_KEY_X},
                                                {ImGuiKey_Z, GLFW_KEY_Z}};

/// ImGui applies a keyboard focus request one or two frames late.
bool isFocusPending() {
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    return context.NavMoveSubmitted || context.NavNextActivateId != 0;
}

bool isTextInputActive() {
    return ImGui::GetCurrentContext()->WantTextInputNextFrame == 1 || isFocusPending() ||
           ImGui::GetTopMostPopupModal() != nullptr;
}

/// An open menu captures only Escape, so that it never blocks the blackout key.
bool isKeyCaptured(const KeyChanged& input) {
    if (input.key == GLFW_KEY_ESCAPE && !ImGui::GetCurrentContext()->OpenPopupStack.empty()) return true;
    const auto* appCommand = input.command ? std::get_if<AppCommand>(&*input.command) : nullptr;
    return isTextInputActive() && (appCommand == nullptr || *appCommand != AppCommand::Quit);
}

/// Returns null unless `input` is a key that is bound to an `EventType`.
template <typename EventType>
const EventType* getKeyEvent(const WindowInput& input) {
    const auto* const key = std::get_if<KeyChanged>(&input);
    return key != nullptr && key->command ? std::get_if<EventType>(std::get_if<SceneEvent>(&*key->command))
                                          : nullptr;
}

bool isPanicBlackout(const WindowInput& input) {
    const auto* const event = getKeyEvent<SetSwitch>(input);
    return event != nullptr && event->target == SceneSwitch::Blackout;
}

bool isBlackoutToggle(const WindowInput& input) {
    const auto* const action = getKeyEvent<SceneAction>(input);
    return action != nullptr && *action == SceneAction::ToggleBlackout;
}

}  // namespace

void InputQueue::push(const WindowInput& input, std::vector<Command>& commands) {
    const bool isLastInputMove =
        !pendingInputs_.empty() && std::holds_alternative<PointerMoved>(pendingInputs_.back());
    const bool hasOnlyPendingMoves = pendingInputs_.size() == (isLastInputMove ? 1 : 0);
    const auto* key = std::get_if<KeyChanged>(&input);
    if (key != nullptr && key->command && isPanicBlackout(input)) {
        std::erase_if(pendingInputs_, isBlackoutToggle);  // an earlier toggle would otherwise undo it
        commands.push_back(*key->command);
    } else if (key != nullptr && key->command && hasOnlyPendingMoves && !isKeyCaptured(*key)) {
        commands.push_back(*key->command);  // tap tempo and blackout must not wait for a panel frame
    } else if (isLastInputMove && std::holds_alternative<PointerMoved>(input)) {
        pendingInputs_.back() = input;
    } else if (pendingInputs_.size() < kMaxPendingInputCount) {
        pendingInputs_.push_back(input);
    }
}

void InputQueue::submitFrameInput(float scale, std::vector<Command>& commands) {
    scale_ = scale;
    bool hasCharacters = false;
    for (bool needsFrame = isFocusPending(); !needsFrame && !pendingInputs_.empty();) {
        // ImGui processes a frame's key events before its characters.
        const bool isCharacter = std::holds_alternative<CharacterTyped>(pendingInputs_.front());
        if (hasCharacters && !isCharacter) return;
        hasCharacters = isCharacter && isTextInputActive();
        needsFrame = std::visit([&](const auto& input) { return submitInput(input, commands); },
                                pendingInputs_.front());
        pendingInputs_.pop_front();
    }
}

void InputQueue::clear() {
    pendingInputs_.clear();
    ImGuiIO& io = ImGui::GetIO();
    std::ranges::fill(io.MouseDown, false);
    io.ClearInputKeys();
    ImGui::ClearActiveID();
}

bool InputQueue::submitInput(const PointerMoved& input, std::vector<Command>& /*commands*/) {
    pointerPosition_ = input.position;
    ImGui::GetIO().MousePos = {input.position.x / scale_, input.position.y / scale_};
    return true;
}

bool InputQueue::submitInput(const MouseButtonChanged& input, std::vector<Command>& /*commands*/) {
    if (input.button < ImGuiMouseButton_COUNT) ImGui::GetIO().MouseDown[input.button] = input.isDown;
    return true;
}

bool InputQueue::submitInput(const WheelScrolled& input, std::vector<Command>& /*commands*/) {
    ImGui::GetIO().MouseWheel += input.wheelDelta;
    return false;
}

bool InputQueue::submitInput(const KeyChanged& input, std::vector<Command>& commands) {
    const bool isCaptured = isKeyCaptured(input);
    if (input.command && !isCaptured) commands.push_back(*input.command);

    // For a modifier key's own event, GLFW reports the modifier bits from before the event.
    const auto isModifierDown = [&](int modifier, int left, int right) {
        return input.key == left || input.key == right ? input.isDown : (input.modifiers & modifier) != 0;
    };
    setModifiers(isModifierDown(GLFW_MOD_CONTROL, GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL),
                 isModifierDown(GLFW_MOD_SHIFT, GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT));
    const auto* const keyMapping = std::ranges::find(kKeyMap, input.key, &std::pair<ImGuiKey, int>::second);
    if (keyMapping == std::end(kKeyMap)) return false;
    const bool isDown = input.isDown && isCaptured;
    const bool hasChanged = ImGui::IsKeyDown(keyMapping->first) != isDown;
    setKeyState(keyMapping->first, isDown);
    return hasChanged;
}

bool InputQueue::submitInput(const CharacterTyped& input, std::vector<Command>& /*commands*/) {
    if (isTextInputActive()) ImGui::GetIO().AddInputCharacter(input.codepoint);
    return false;
}

}  // namespace orbitone::ui
