#pragma once

#include <functional>
#include <span>

#include "preset/preset.hpp"

namespace orbitone {

// The functions of this header are thread-safe.

inline constexpr std::size_t kMaxPresetBytes = std::size_t{256} * 1024;
// toml++ recurses once for each part of a dotted key, so a longer line could overflow the stack.
inline constexpr std::size_t kMaxLineBytes = 2000;

/// Receives the parameter whose image or model cannot be loaded. The preset then does not name that file.
using MediaErrorHandler = std::function<void(ParameterId id, const std::string& message)>;

struct PresetSource {
    std::string text;
    std::string name;
    std::filesystem::path path;        // empty for a factory preset
    std::optional<PresetFiles> files;  // if set, images and models come from here and never from disk
    /// For takes of version 1, which were recorded drawing a model without the glTF extensions that it
    /// requires.
    bool ignoresRequiredExtensions = false;
};

/// Parses a preset's TOML, then applies `overrides`, each `KEY=VALUE`. Throws InputError with the file and
/// line.
PresetPtr parsePreset(const PresetSource& source, std::span<const std::string> overrides = {},
                      const MediaErrorHandler& onMediaError = {});

/// As parsePreset, but reads no image or model, so the result can be compared and saved but not played.
Preset parsePresetWithoutMedia(const PresetSource& source, std::span<const std::string> overrides = {});

/// The parameter that a `KEY=VALUE` assignment sets. Throws InputError.
const Parameter& findAssignedParameter(std::string_view assignment);

/// A copy of `preset` with `base` for its values and then `changes`, each `KEY=VALUE`. This is how texts,
/// such as a route's source, the palette or an image, are edited. Throws InputError. It may read and
/// decode files, so do not call it on the render thread.
PresetPtr applyPresetEdits(const Preset& preset, const ParameterValues& base,
                           std::span<const std::string> changes);

}  // namespace orbitone
