#pragma once

#include "preset/preset_parser.hpp"

// Resolves a preset name to TOML text. The functions are thread-safe, and may block on the disk.
namespace orbitone {

/// The `.toml` files of the user's preset directory, sorted.
std::vector<std::filesystem::path> listUserPresetFiles();
std::string getPresetName(const std::filesystem::path& file);

/// The factory preset of that name, in any letter case.
std::optional<PresetSource> findFactoryPreset(std::string_view name);

/// Resolves `nameOrPath` as loadPreset does, without reading a file's text. Throws InputError for an unknown
/// name.
PresetSource locatePreset(const std::string& nameOrPath);
/// As locatePreset, with the text. Throws InputError.
PresetSource readPresetSource(const std::string& nameOrPath);

}  // namespace orbitone
