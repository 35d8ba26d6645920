#pragma once

#include "editor/edit_batch.hpp"

namespace orbitone {

enum class FileKind { Preset, Track, Image, Model };

/// Classifies `path` by its extension, ignoring case. Thread-safe.
std::optional<FileKind> detectFileKind(const std::filesystem::path& path);

/// Returns the edit that displays an image or a model. An image becomes the sprite if the preset uses
/// sprites, and otherwise the shape. Thread-safe.
Assignments makeMediaEdit(const std::filesystem::path& file, FileKind kind, const ParameterValues& base);

}  // namespace orbitone
