#pragma once

#include <set>

#include "preset/preset.hpp"

namespace orbitone {

// Comparison and merging of presets. The functions are thread-safe.

using ParameterSet = std::set<ParameterId>;

/// The TOML section of a parameter: `motion`, or `route3`.
std::string_view getSection(ParameterId id);
ParameterSet getSectionParameters(std::string_view section);

/// The parameters whose value or text differs. The flash limiter is excluded, since no file can set it.
ParameterSet diffPresets(const Preset& left, const Preset& right);

/// The parameters of `ours` that cannot be merged, where `ours` and `theirs` are what two versions changed
/// and `different` is where the versions disagree. A list member, such as a route, conflicts as a whole,
/// because the other version may have renumbered the list.
ParameterSet findConflicts(const ParameterSet& ours, const ParameterSet& theirs,
                           const ParameterSet& differing);

/// Copies the values, texts and file contents of `ids`. Routes, palette and decoded media are not updated.
void copyParameters(Preset& target, const Preset& source, const ParameterSet& ids);

/// `target` with the parameters `ids` of `source`, ready to play. Reads no file. Throws InputError.
PresetPtr mergeParameters(const Preset& target, const Preset& source, const ParameterSet& ids);

/// `motion.drag, post.bloom`, for a message.
std::string formatParameterNames(const ParameterSet& ids);

}  // namespace orbitone
