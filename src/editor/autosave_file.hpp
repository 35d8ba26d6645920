#pragma once

#include "preset/preset_diff.hpp"
#include "scene/edited_preset.hpp"

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// An autosave file: a complete preset, preceded by comments that name its source file and the edited
/// parameters. A value type; read() and write() block on I/O.
struct AutosaveFile {
    PresetPtr preset;
    std::filesystem::path sourcePath;  // empty for a factory preset
    ParameterSet editedIds;            // empty if the file does not list them

    /// Omits media that cannot be loaded, and logs it. Throws InputError.
    static AutosaveFile read(const std::filesystem::path& file);
    /// Throws Error.
    static void write(const std::filesystem::path& file, const Preset& saved, const EditedPreset& current);

    /// Returns `target` with only the edited parameters applied, which excludes `--set` and outdated values.
    [[nodiscard]] PresetPtr applyTo(const Preset& target) const;
};

}  // namespace orbitone
