#pragma once

#include <deque>

#include "window/input.hpp"

namespace orbitone::ui {

/// Submits input to Dear ImGui one state change per frame, because ImGui samples input once per frame and
/// would miss a click within a slow frame. Keys that no text field captures emit their bound commands; the
/// panic blackout always bypasses the queue. Render thread only.
class InputQueue {
public:
    void push(const WindowInput& input, std::vector<Command>& commands);
    /// Call before each ImGui frame. `scale` is in pixels per panel unit.
    void submitFrameInput(float scale, std::vector<Command>& commands);
    /// Discards pending input and releases all keys and buttons. Call when the panel is hidden.
    void clear();
    [[nodiscard]] bool isEmpty() const { return pendingInputs_.empty(); }
    /// Returns the last submitted position, in pixels. ImGui's own copy is rounded down to panel units.
    [[nodiscard]] glm::vec2 getPointerPosition() const { return pointerPosition_; }

private:
    /// Each overload returns whether ImGui must run a frame before the next input.
    bool submitInput(const PointerMoved& input, std::vector<Command>& commands);
    bool submitInput(const MouseButtonChanged& input, std::vector<Command>& commands);
    bool submitInput(const WheelScrolled& input, std::vector<Command>& commands);
    bool submitInput(const KeyChanged& input, std::vector<Command>& commands);
    bool submitInput(const CharacterTyped& input, std::vector<Command>& commands);

    std::deque<WindowInput> pendingInputs_;
    glm::vec2 pointerPosition_{};
    float scale_ = 1;
};

}  // namespace orbitone::ui
