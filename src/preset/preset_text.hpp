#pragma once

#include "preset/preset_parser.hpp"

namespace orbitone {

/// The text of `source`, changed in place so that at `source.path` it parses to the values and texts of
/// `target`. Parameters that already have their value, comments and layout are left as they are. Throws
/// InputError if `source` does not parse or `target` is not a valid preset. Thread-safe.
std::string editPresetText(PresetSource source, const Preset& target);

}  // namespace orbitone
