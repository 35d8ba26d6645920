#pragma once

#include "preset/preset.hpp"
#include "video/output/output_guard.hpp"

namespace orbitone {

/// Returns a guard that protects the presets of `setList`, their media, and `inputFile` (audio or a take).
/// Thread-safe.
OutputGuard guardInputs(const std::vector<PresetPtr>& setList, const std::filesystem::path& inputFile);

}  // namespace orbitone
