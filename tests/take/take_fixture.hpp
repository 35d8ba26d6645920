#pragma once

#include <gmock/gmock.h>

#include "core/hash.hpp"
#include "preset/preset_parser.hpp"
#include "support/files.hpp"
#include "take/take_audio.hpp"
#include "take/take_encoder.hpp"
#include "take/take_reader.hpp"
#include "video/output/png.hpp"

namespace orbitone {

inline const std::filesystem::path kFixtures = ORBITONE_SOURCE_DIR "/tests/support/data";
inline const TakeStart kStart{
    .wallTime = 0.5s, .size = {64, 36}, .frameRate = {30000, 1001}, .audioFormat = {8000, 2}};

inline PresetPtr makeImagePreset(const std::string& extraText = "") {
    static const auto kImage =
        std::make_shared<const std::string>(encodePng({{2, 1}, {255, 0, 0, 0, 9, 255}}));
    return parsePreset({.text = "version = 1\nparticles = 100\nshape.image = 'logo.png'\n" + extraText,
                        .name = "logo",
                        .files = PresetFiles{{"shape.image", kImage}}});
}

inline PresetPtr makePlainPreset() {
    return parsePreset({.text = "version = 1\npost.toe = 0.123456", .name = "plain"});
}

inline TakeHeader makeHeader(std::vector<PresetPtr> setList) {
    return {7, 1000, {32, 18}, "points", std::move(setList)};
}

inline std::vector<SceneEvent> makeAllEvents() {
    return {SceneAction::Mutate,
            SelectPreset{1},
            ReplacePreset{1, makePlainPreset()},
            AdjustMacro{2, 0.25F},
            MovePointer{{0.5F, -0.25F}, true},
            MoveCamera{1, 2, 3},
            SetParameter{"emit.from", 3},
            SetSwitch{SceneSwitch::Blackout, true},
            SetMaster{0.3F},
            AddAttractor{{0.1F, 0.2F}, 4},
            HoldUndoStep{true},
            SceneEvent(RestoreEntry{0, std::make_shared<SetListEntry>(makePlainPreset())}, 3)};
}

inline TakeStep makeStep(double wallSeconds, std::vector<SceneEvent> events = {}, std::uint32_t seed = 0) {
    TakeTick tick{{.events = std::move(events)}, seed % 2 == 1};
    for (std::size_t signal = 0; seed != 0 && signal < kSignalCount; ++signal)
        tick.input.signals.values[signal] = toUnitFloat(hash(seed, signal)) / 3.0;
    tick.input.signals.waveform[seed % kWaveformPointCount] = 0.7F;
    return {Seconds(wallSeconds), Seconds(wallSeconds / 2), {64, 36}, 0.5F, {tick}};
}

class TakeTest : public TemporaryDirectoryTest {
protected:
    std::filesystem::path path = directory / "a.take";

    static std::string encodeTake(const TakeHeader& header, const std::vector<TakeStep>& steps) {
        TakeEncoder encoder;
        std::string bytes = encoder.encodeHeader(header) + TakeEncoder::encodeStart(kStart);
        for (const TakeStep& step : steps) bytes += encoder.encodeSteps({&step, 1});
        return bytes + encoder.encodeAudio(std::vector{0.5F, -0.25F}) + TakeEncoder::encodeEnd(9s);
    }

    static std::string encodeSampleTake() {
        return encodeTake(
            makeHeader({makePlainPreset(), makePlainPreset()}),
            {makeStep(1, makeAllEvents()), makeStep(2, {}, 1), makeStep(3, {SceneAction::Undo})});
    }

    /// Returns the take with `modify` applied to each chunk body and the checksums recomputed.
    std::string modifyChunks(const std::string& bytes, const std::function<void(std::string&)>& modify) {
        writeTake(bytes);
        std::string modified = makeTakeSignature();
        for (ChunkReader chunks(path); auto chunk = chunks.readNext();) {
            modify(chunk->body);
            modified += makeChunk(chunk->kind, chunk->body);
        }
        return modified;
    }

    std::string replaceName(const std::string& bytes, const std::string& from, const std::string& to) {
        return modifyChunks(bytes, [&](std::string& body) {
            if (body.find(from) != std::string::npos) body.replace(body.find(from), from.size(), to);
        });
    }

    void writeTake(const std::string& bytes) const {
        std::filesystem::remove(path);  // truncating the file would wait for the disk
        std::ofstream(path, std::ios::binary) << bytes;
    }

    std::vector<TakeStep> readSteps(const ReplayOverrides& overrides = {}) const {
        std::vector<TakeStep> found;
        for (TakeReader reader(path, overrides); auto step = reader.readNextStep();) found.push_back(*step);
        return found;
    }
};

}  // namespace orbitone
