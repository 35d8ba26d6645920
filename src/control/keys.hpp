#pragma once

#include <optional>
#include <string>

#include "control/command.hpp"

namespace orbitone {

// The keyboard bindings. All functions are thread-safe.

/// Returns the command bound to a GLFW `key` and GLFW `modifiers`. Only the macro keys and the panic
/// shortcut respond to auto-repeat (`isRepeat`).
std::optional<Command> findKeyCommand(int key, int modifiers, bool isRepeat);

/// The label and description of each keyboard and mouse binding.
std::vector<std::pair<std::string_view, std::string_view>> listKeyBindings();
/// `listKeyBindings()` as text, one binding per line.
std::string formatKeyHelp();

}  // namespace orbitone
