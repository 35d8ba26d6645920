#pragma once

#include "control/command.hpp"

// Window input events. These are value types, with no shared state.
// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// `position` is in framebuffer pixels from the top left corner of the window.
struct PointerMoved {
    glm::vec2 position{};
};

struct MouseButtonChanged {
    int button = 0;  // 0 is left and 1 is right
    bool isDown = false;
};

struct WheelScrolled {
    float wheelDelta = 0;
};

/// A GLFW key code, its modifier bits, and the command that it is bound to outside text fields.
struct KeyChanged {
    int key = 0;
    int modifiers = 0;
    bool isDown = false;
    std::optional<Command> command;
};

struct CharacterTyped {
    unsigned codepoint = 0;
};

using WindowInput = std::variant<PointerMoved, MouseButtonChanged, WheelScrolled, KeyChanged, CharacterTyped>;

/// Pointer state over the output viewport or the panel's preview. `uv` is in [0, 1] from the top left corner.
struct ViewportPointer {
    glm::vec2 uv{};
    glm::vec2 dragDelta{};  // in viewport heights
    bool isLeftDown = false;
    bool isRightDown = false;
    float wheelDelta = 0;

    void appendCommands(std::vector<Command>& commands) const;
};

}  // namespace orbitone
