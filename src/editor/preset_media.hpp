#pragma once

#include "preset/preset.hpp"

namespace orbitone {

/// The paths of the images and the model that `preset` references. Thread-safe.
std::vector<std::filesystem::path> listMediaPaths(const Preset& preset);

/// Writes the file of parameter `id` and its dependencies from `preset.files` into `NAME.media` beside
/// `presetPath`, and points `preset` to the copy. A file already under the preset's directory is not copied,
/// and no file is overwritten. Blocks on I/O. Throws Error.
void copyMediaBesidePreset(Preset& preset, ParameterId id, const std::filesystem::path& presetPath);

}  // namespace orbitone
