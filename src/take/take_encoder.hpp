#pragma once

#include "take/bytes.hpp"
#include "take/take.hpp"

namespace orbitone {

/// Encodes a take's chunks. It tracks the set list, so that an edited preset references its media instead of
/// storing it again. Not thread-safe.
class TakeEncoder {
public:
    /// The file signature and the header chunk.
    std::string encodeHeader(const TakeHeader& header);
    std::string encodeSteps(std::span<const TakeStep> steps);
    std::string encodeAudio(std::span<const float> interleaved);

    static std::string encodeStart(const TakeStart& start);
    static std::string encodeStrip(const SnapshotStrip& strip);
    static std::string encodeEnd(Seconds wallTime);

private:
    void writeEvent(ByteWriter& out, const SceneEvent& event);
    void writeEntry(ByteWriter& out, std::size_t index, const PresetPtr& preset);
    void writePreset(ByteWriter& out, const PresetPtr& preset) const;

    std::vector<PresetPtr> setList_;
    std::uint64_t sampleCount_ = 0;
};

}  // namespace orbitone
