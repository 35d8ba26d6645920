#pragma once

#include <functional>
#include <set>

#include "scene/snapshot.hpp"
#include "take/bytes.hpp"

// Snapshot serialisation. Parameters, choices and signals are stored by name, so their tables may change. The
// functions share no state.
// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

using PresetWriter = std::function<void(ByteWriter&, const PresetPtr&)>;

void writeSnapshot(ByteWriter& out, EngineSnapshot snapshot, const PresetWriter& writePreset);
void writeEdits(ByteWriter& out, SetListEntry entry);
void writeSetting(ByteWriter& out, const SetParameter& setting);
void writeStrip(ByteWriter& out, const SnapshotStrip& strip);

/// The callbacks that resolve presets and parameters against the rest of the take.
struct SnapshotContext {
    std::function<PresetPtr(ByteReader&)> readPreset;
    /// Returns nothing for an unknown or overridden parameter.
    std::function<std::optional<SetParameter>(ByteReader&)> readSetting;
};

/// Each throws InputError for a value out of range. `snapshot.scene` must have the take's set list.
void readSnapshot(ByteReader& in, EngineSnapshot& snapshot, const SnapshotContext& context);
SetListEntry readEdits(ByteReader& in, const PresetPtr& preset, const SnapshotContext& context);
SnapshotStrip readStrip(ByteReader in);

void writeSize(ByteWriter& out, Size size);
Size readSize(ByteReader& in);

}  // namespace orbitone
