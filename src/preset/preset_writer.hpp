#pragma once

#include "preset/preset.hpp"

namespace orbitone {

// Serialises presets. The functions are thread-safe.

/// `text` as a TOML string literal.
std::string formatTomlString(const std::string& text);

/// One parameter's value as a TOML literal. `directory` is as for serializePreset().
std::string formatTomlValue(const Parameter& parameter, const Preset& preset, const ParameterValues& base,
                            const std::optional<std::filesystem::path>& directory);

/// TOML that loads as `preset` with `base` for its values. Defaults and the flash limiter are omitted.
/// Paths inside `directory`, where it will be saved, are written relative to it. Without a directory only
/// file names are written, for storage together with `preset.files`.
std::string serializePreset(const Preset& preset, const ParameterValues& base,
                            const std::optional<std::filesystem::path>& directory);

}  // namespace orbitone
