#pragma once

#include "preset/preset_parser.hpp"

// Preset loading for a live show, which must start even if a user preset is invalid. Thread-safe; blocks on
// I/O.
namespace orbitone {

/// The substitute for a file that does not parse: factory preset `name`, or else the default preset.
std::string getFallbackText(std::string_view name);

/// As loadPreset, but omits media that cannot be loaded, and substitutes the factory preset for an invalid
/// file of the same name. Throws InputError for any other invalid file, an unknown name or an invalid
/// override.
PresetPtr loadPresetWithFallback(const std::string& nameOrPath, std::span<const std::string> overrides);

/// Loads each name as loadPresetWithFallback does. Other invalid files keep their index and use the fallback
/// text. Throws InputError if no preset is valid.
std::vector<PresetPtr> loadSetListWithFallback(std::span<const std::string> names,
                                               std::span<const std::string> overrides);

}  // namespace orbitone
