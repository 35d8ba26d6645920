#pragma once

#include <set>

#include "take/chunks.hpp"
#include "take/snapshot_codec.hpp"

namespace orbitone {

/// The command-line overrides of a replay.
struct ReplayOverrides {
    std::vector<std::string> assignments;  // `--set` assignments, which take precedence over events
    std::optional<int> particleCount;      // the presets' own counts scale proportionally
    std::optional<std::uint32_t> seed;
};

/// A name from a take, shortened and made printable. Thread-safe.
std::string sanitizeLabel(std::string_view name);

/// Decodes a take's presets and events, and applies the overrides to them. It tracks the set list, which
/// later presets reference. Invalid input throws InputError. Not thread-safe.
class EventDecoder {
public:
    EventDecoder(std::uint32_t version, ReplayOverrides overrides);

    /// Reads the header's set list. Call it first.
    std::vector<PresetPtr> readSetList(ByteReader& in, int recordedParticleCount);
    /// Returns nothing for an event that is unknown or overridden. If `isAfterCorruption`, the same holds for
    /// an invalid one.
    std::optional<SceneEvent> readEvent(ByteReader& step, bool isAfterCorruption);
    /// The result refers to this object.
    SnapshotContext makeSnapshotContext();
    /// Call it before each step. It renews the limit on the bytes of presets that are decoded.
    void resetPresetBudget() { presetBudget_ = kMaxChunkBytes; }

    /// The replay's equivalent of `count` recorded particles of `preset`.
    [[nodiscard]] int scaleCount(int count, const Preset& preset) const;
    [[nodiscard]] bool isOverridden(ParameterId id) const { return overridden_.contains(id); }
    /// The unknown events and parameters that were skipped.
    [[nodiscard]] const std::set<std::string>& getUnknownNames() const { return unknownNames_; }
    /// The presets to specialise shaders for, in order of first use.
    [[nodiscard]] const std::vector<PresetPtr>& getPlayedPresets() const { return playedPresets_; }

private:
    struct Entry {
        PresetFiles files;  // as stored; an override may have replaced them in `preset`
        PresetPtr preset;
    };

    Entry readEntry(ByteReader& in);
    Entry readPreset(ByteReader& in);
    [[nodiscard]] PresetPtr resolvePlaceholder(const PresetPtr& preset) const;

    // Each returns false if the field's event must be skipped.
    bool readField(ByteReader& in, ReplacePreset& event);
    bool readField(ByteReader& in, RestoreEntry& event);
    bool readField(ByteReader& in, SetParameter& event);
    template <typename Field>
    bool readField(ByteReader& in, Field& field);
    bool skipUnknownName(std::string_view name);

    std::uint32_t version_;
    ReplayOverrides overrides_;
    std::set<ParameterId> overridden_;
    int recordedParticleCount_ = 1;
    std::vector<Entry> setList_;
    std::vector<PresetPtr> playedPresets_;
    std::set<std::string> unknownNames_;
    std::size_t presetBudget_ = kMaxChunkBytes;
};

}  // namespace orbitone
