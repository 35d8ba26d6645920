#pragma once

#include "preset/preset.hpp"

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// A preset and its edited base values. A value type with no synchronisation.
struct EditedPreset {
    PresetPtr preset;
    ParameterValues base;

    static EditedPreset fromPreset(const PresetPtr& preset) { return {preset, preset->values}; }

    /// Returns a copy of `preset` whose values are `base`.
    [[nodiscard]] std::shared_ptr<Preset> toPreset() const;
    /// Returns a copy with the macro values of `other`.
    [[nodiscard]] EditedPreset withMacrosFrom(const EditedPreset& other) const;

    /// Whether both would be saved identically.
    bool operator==(const EditedPreset& other) const;
};

}  // namespace orbitone
