#pragma once

#include <filesystem>
#include <optional>

#include "editor/file_kinds.hpp"

namespace orbitone::ui {

/// Draws a button that opens a file dialog filtered by `kind`. Returns the path in the frame in which it is
/// selected. Render thread only.
std::optional<std::filesystem::path> drawFileButton(std::string_view text, FileKind kind, float width = 0);

}  // namespace orbitone::ui
