#include "take/take_encoder.hpp"

#include "preset/preset_writer.hpp"
#include "take/chunks.hpp"
#include "take/event_names.hpp"
#include "take/snapshot_codec.hpp"

namespace orbitone {
namespace {

constexpr std::size_t kSignalsBytes = kSignalCount * sizeof(double) + kWaveformPointCount * sizeof(float);
constexpr std::size_t kChunkBytes = std::size_t{1} << 20U;

void writeField(ByteWriter& out, float value) { out.writeNumber(value); }
void writeField(ByteWriter& out, bool value) { out.writeFlag(value); }
void writeField(ByteWriter& out, std::size_t index) {
    out.writeCount(std::min<std::size_t>(index, UINT32_MAX));
}
void writeField(ByteWriter& out, SceneAction action) { out.writeText(getSerializedName(action)); }
void writeField(ByteWriter& out, SceneSwitch target) { out.writeText(getSerializedName(target)); }
void writeField(ByteWriter& out, const SetParameter& event) { writeSetting(out, event); }

std::string encodeCheckpoint(const TakeCheckpoint& checkpoint) {
    ByteWriter out;
    out.writeCount(checkpoint.presetIndex);
    for (const bool flag :
         {checkpoint.isPaused, checkpoint.isRepelling, checkpoint.isAutopilotOn, checkpoint.isBlackout})
        out.writeFlag(flag);
    out.writeNumber(checkpoint.masterLevel);
    return makeChunk(kCheckpointChunk, out.getBytes());
}

/// Removes or sanitises labels that the parser would reject: too long for a line, or invalid UTF-8. A replay
/// does not display them.
std::string makeStorableToml(Preset preset) {
    preset.description.clear();
    std::erase_if(preset.texts,
                  [](const auto& text) { return getParameter(text.first).descriptor.name == "macro.name"; });
    for (auto& [id, text] : preset.texts) {
        if (getParameter(id).descriptor.isFile)
            std::ranges::replace_if(text, [](unsigned char character) { return character > 127; }, '_');
    }
    return serializePreset(preset, preset.values, std::nullopt);
}

/// The 1-based position of the first entry that satisfies `predicate`; 0 if there is none.
template <typename Predicate>
std::size_t findEntryReference(const std::vector<PresetPtr>& setList, Predicate predicate) {
    const auto found = std::ranges::find_if(setList, predicate);
    return found == setList.end() ? 0 : found - setList.begin() + 1;
}

}  // namespace

std::string TakeEncoder::encodeHeader(const TakeHeader& header) {
    ByteWriter out;
    out.writeNumber(header.seed);
    out.writeNumber(header.particleCount);
    writeSize(out, header.size);
    out.writeText(header.renderer);
    out.writeCount(kSignalCount);
    for (std::size_t signal = 0; signal < kSignalCount; ++signal)
        out.writeText(getSignalName(static_cast<Signal>(signal)));
    out.writeCount(kWaveformPointCount);
    out.writeCount(header.setList.size());
    for (const PresetPtr& preset : header.setList) writeEntry(out, setList_.size(), preset);
    out.writeFlag(header.growsParticles);
    out.writeFlag(header.overridesFirstPresetParticleCount);
    out.writeCount(header.shaderVariants.size());
    for (const std::uint32_t key : header.shaderVariants) out.writeNumber(key);
    out.writeFlag(header.snapshot != nullptr);
    if (header.snapshot)
        writeSnapshot(out, *header.snapshot, std::bind_front(&TakeEncoder::writePreset, this));
    return makeTakeSignature() + makeChunk(kHeaderChunk, out.getBytes());
}

std::string TakeEncoder::encodeSteps(std::span<const TakeStep> steps) {
    std::string chunks;
    while (!steps.empty()) {
        ByteWriter signals;
        ByteWriter stepRecords;
        TakeCheckpoint checkpoint;
        for (; !steps.empty() && signals.getBytes().size() + stepRecords.getBytes().size() < kChunkBytes;
             steps = steps.subspan(1)) {
            const TakeStep& step = steps.front();
            checkpoint = step.checkpoint;
            stepRecords.writeNumber(step.wallTime.count());
            stepRecords.writeNumber(step.simulationTime.count());
            writeSize(stepRecords, step.size);
            stepRecords.writeNumber(step.simulatedFraction);
            stepRecords.writeCount(step.ticks.size());
            for (const auto& [input, skippedTrails, followsSnapshot] : step.ticks) {
                signals.writeNumber(input.signals.values);
                signals.writeNumber(input.signals.waveform);
                stepRecords.writeNumber(static_cast<std::uint8_t>(
                    (skippedTrails ? kSkippedTrailsBit : 0U) | (followsSnapshot ? kFollowsSnapshotBit : 0U)));
                stepRecords.writeCount(input.events.size());
                for (const SceneEvent& event : input.events) writeEvent(stepRecords, event);
            }
        }
        ByteWriter out;
        out.writePacked(signals.getBytes(), kSignalsBytes);
        out.writeBytes(stepRecords.getBytes());
        chunks += makeChunk(kStepsChunk, out.getBytes()) + encodeCheckpoint(checkpoint);
    }
    return chunks;
}

void TakeEncoder::writeEvent(ByteWriter& out, const SceneEvent& event) {
    ByteWriter fields;
    const auto writeOneField = [&]<typename Field>(const Field& field) {
        if constexpr (std::is_same_v<Field, ReplacePreset>) {
            writeEntry(fields, field.index, field.preset);
        } else if constexpr (std::is_same_v<Field, RestoreEntry>) {
            writeEntry(fields, field.index, field.entry->getPreset());
            writeEdits(fields, *field.entry);
        } else {
            writeField(fields, field);
        }
    };
    const auto writeAllFields = [&](const auto&... values) { (writeOneField(values), ...); };
    out.writeText(std::visit([&](auto copy) { return describeEvent(copy, writeAllFields); }, event));
    out.writeText(fields.getBytes());
    out.writeNumber(event.layerId);
}

void TakeEncoder::writeEntry(ByteWriter& out, std::size_t index, const PresetPtr& preset) {
    writeField(out, index);
    writePreset(out, preset);
    if (index == setList_.size()) setList_.emplace_back();
    if (index < setList_.size()) setList_[index] = preset;
}

void TakeEncoder::writePreset(ByteWriter& out, const PresetPtr& preset) const {
    const std::size_t reference =
        findEntryReference(setList_, [&](const PresetPtr& entry) { return entry == preset; });
    out.writeCount(reference);
    if (reference != 0) return;
    out.writeText(preset->name);
    out.writeText(makeStorableToml(*preset));
    out.writeCount(preset->files.size());
    for (const auto& file : preset->files) {
        const std::size_t fileReference = findEntryReference(setList_, [&](const PresetPtr& entry) {
            return entry->files.contains(file.first) && *entry->files.at(file.first) == *file.second;
        });
        out.writeText(file.first);
        out.writeCount(fileReference);
        if (fileReference == 0) out.writeText(*file.second);
    }
}

std::string TakeEncoder::encodeStrip(const SnapshotStrip& strip) {
    ByteWriter out;
    writeStrip(out, strip);
    return makeChunk(kStripChunk, out.getBytes());
}

std::string TakeEncoder::encodeStart(const TakeStart& start) {
    ByteWriter out;
    out.writeNumber(start.wallTime.count());
    writeSize(out, start.size);
    out.writeNumber(start.frameRate.numerator);
    out.writeNumber(start.frameRate.denominator);
    out.writeNumber(start.audioFormat.sampleRate);
    out.writeNumber(start.audioFormat.channelCount);
    out.writeFlag(start.hasRecording);
    return makeChunk(kStartChunk, out.getBytes());
}

std::string TakeEncoder::encodeAudio(std::span<const float> interleaved) {
    ByteWriter out;
    out.writePacked({reinterpret_cast<const char*>(interleaved.data()), interleaved.size_bytes()},
                    sizeof(float));
    out.writeNumber(std::exchange(sampleCount_, sampleCount_ + interleaved.size()));
    return makeChunk(kAudioChunk, out.getBytes());
}

std::string TakeEncoder::encodeEnd(Seconds wallTime) {
    ByteWriter out;
    out.writeNumber(wallTime.count());
    return makeChunk(kEndChunk, out.getBytes());
}

}  // namespace orbitone
