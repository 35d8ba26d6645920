#pragma once

#include <span>

#include "preset/preset.hpp"

namespace orbitone {

inline constexpr std::string_view kDefaultPreset = "orbit";

/// Loads a path to a `.toml` file, a name in the user's directory or a factory name, then applies
/// `overrides`, each `KEY=VALUE`. Throws InputError. Thread-safe, as are the functions below.
PresetPtr loadPreset(const std::string& nameOrPath, std::span<const std::string> overrides = {});

/// The default first, then in alphabetical order.
std::vector<std::string> listFactoryPresetNames();
std::vector<std::string> listUserPresetNames();
std::filesystem::path getUserPresetDirectory();

}  // namespace orbitone
