
#include "take/take_fixture.hpp"

namespace orbitone {
namespace {

using testing::ElementsAre;

TEST_F(TakeTest, TruncatedTakeReplaysItsPrefixOrIsRejected) {
    const std::string bytes = encodeSampleTake();
    std::vector<Seconds> lengths;
    for (std::size_t length = 0; length <= bytes.size(); ++length) {
        writeTake(bytes.substr(0, length));
        try {
            const TakeSummary take = summarizeTake(path, {});
            ASSERT_EQ(take.isTruncated, length < bytes.size());
            if (lengths.empty() || lengths.back() != take.duration) lengths.push_back(take.duration);
        } catch (const InputError&) {
            ASSERT_TRUE(lengths.empty()) << length;
        }
    }
    EXPECT_THAT(lengths, ElementsAre(0.5s, 1.5s, 2.5s, 8.5s));
}

TEST_F(TakeTest, CorruptByteLosesAtMostOneChunk) {
    const std::string bytes = encodeSampleTake();
    const std::string header = encodeTake(makeHeader({makePlainPreset(), makePlainPreset()}), {});
    writeTake(bytes);
    const std::vector<TakeStep> intact = readSteps();
    // The chunk headers of HEAD and OPEN cannot be repaired.
    const auto isInMandatoryHeader = [&](std::size_t offset) {
        return offset < 24 || offset - bytes.find(kStartChunk) < 12;
    };
    for (std::size_t offset = 0; offset < bytes.size(); ++offset) {
        if (isInMandatoryHeader(offset)) continue;
        std::string corrupted = bytes;
        corrupted[offset] = static_cast<char>(corrupted[offset] ^ (1 + hash(offset) % 255));
        writeTake(corrupted);
        const TakeSummary take = summarizeTake(path, {});
        ASSERT_TRUE(take.isTruncated || take.corruptionTimes.size() == 1) << offset;
        ASSERT_EQ(encodeTake(makeHeader(take.header.setList), {}), header) << offset;
        const std::vector<TakeStep> played = readSteps();
        ASSERT_GE(played.size(), intact.size() - 1) << offset;
        for (const TakeStep& step : played) {
            const TakeStep& original = intact.at(static_cast<std::size_t>(step.wallTime.count()) - 1);
            ASSERT_EQ(step.ticks.back().input.signals.values, original.ticks.back().input.signals.values)
                << offset;
        }
    }
}

TEST_F(TakeTest, ResynchronizesTicksAudioPresetAndSwitchesAfterCorruption) {
    TakeEncoder encoder;
    std::string bytes = encoder.encodeHeader(makeHeader({makePlainPreset(), makePlainPreset()})) +
                        TakeEncoder::encodeStart(kStart);
    for (int index = 0; index < 5; ++index) {
        TakeStep step{
            Seconds(1.0 + index), Seconds((index + 1) / 6.0), {64, 36}, 1, std::vector<TakeTick>(10)};
        if (index == 1) step.ticks[0].input.events = {SceneAction::NextPreset, SceneAction::ToggleBlackout};
        if (index >= 1) step.checkpoint = {.presetIndex = 1, .isBlackout = true};
        const auto batchOffset = std::ssize(bytes);
        bytes += encoder.encodeAudio(std::vector(200, 0.125F * static_cast<float>(index + 1)));
        bytes += encoder.encodeSteps({&step, 1});
        if (index == 1) std::fill(bytes.begin() + batchOffset, bytes.end() - 5, '\0');
    }
    writeTake(bytes + TakeEncoder::encodeEnd(6s));

    const TakeSummary take = summarizeTake(path, {});
    EXPECT_THAT(take.corruptionTimes, ElementsAre(0.5s));
    SceneState replayScene = take.header.snapshot->scene;
    int tickCount = 0;
    for (const TakeStep& step : readSteps()) {
        for (const TakeTick& tick : step.ticks) replayScene.tick(tick.input);
        tickCount += static_cast<int>(step.ticks.size());
    }
    EXPECT_EQ(tickCount, 50);
    EXPECT_EQ(replayScene.getLayer().getPresetIndex(), 1U);
    EXPECT_TRUE(replayScene.getGlobalControls().isBlackout);
    TakeAudioSource audio(path, kStart.audioFormat);
    const std::vector<float> samples = readSeconds(audio, 1);
    ASSERT_EQ(samples.size(), 1000U);
    EXPECT_THAT((std::array{samples[199], samples[200], samples[399], samples[400]}),
                ElementsAre(0.125F, 0, 0, 0.375F));
}

TEST_F(TakeTest, Version1KeepsItsDurationAndAudioSyncAfterCorruption) {
    const std::string bytes = readFileContents(kFixtures / "version1.take");
    const auto readAudio = [&] {
        TakeAudioSource audio(path, summarizeTake(path, {}).start.audioFormat);
        return readSeconds(audio, 10);
    };
    writeTake(bytes);
    const std::vector<float> intact = readAudio();
    for (const std::string_view kind : {kStepsChunk, kAudioChunk}) {
        std::string corrupted = bytes;
        corrupted[bytes.find(kind, bytes.find(kStartChunk)) + 30] ^= 1;
        writeTake(corrupted);
        EXPECT_EQ(summarizeTake(path, {}).duration, 3s) << kind;
        const std::vector<float> samples = readAudio();
        ASSERT_EQ(samples.size(), intact.size()) << kind;
        EXPECT_TRUE(std::equal(samples.end() - 1000, samples.end(), intact.end() - 1000)) << kind;
    }
}

// The checksums are recomputed, so mutations reach the decoders. ORBITONE_FUZZ_ROUNDS sets the iteration
// count.
TEST_F(TakeTest, MutatedRecordsReplayOrAreRejected) {
    TakeHeader header = makeHeader({makePlainPreset(), makePlainPreset()});
    SceneState scene(header.setList, header.seed);
    scene.tick({.events = makeAllEvents()});
    header.snapshot = std::make_shared<EngineSnapshot>(EngineSnapshot{scene, {.tickCount = 1}});
    const std::array samples{encodeSampleTake(), encodeTake(header, {makeStep(1, makeAllEvents()),
                                                                     makeStep(2, {SceneAction::Undo})})};
    const char* rounds = std::getenv("ORBITONE_FUZZ_ROUNDS");
    int played = 0;
    int rejected = 0;
    for (std::uint32_t round = 0; round < (rounds != nullptr ? std::stoul(rounds) : 2000); ++round) {
        std::uint32_t state = round;
        const auto random = [&](std::size_t limit) { return (state = hash(state, 1)) % limit; };
        writeTake(modifyChunks(samples[round % 2], [&](std::string& body) {
            while (!body.empty() && random(4) == 0) {
                const std::size_t offset = random(body.size());
                const char character =
                    std::array<char, 4>{0, -1, 127, static_cast<char>(random(256))}[random(4)];
                const std::size_t count = 1 + random(4);
                body.replace(offset, random(8) == 0 ? random(9) : count, count, character);
            }
        }));
        try {
            const TakeSummary take = summarizeTake(path, {});
            SceneState replayScene = take.header.snapshot->scene;
            for (const TakeStep& step : readSteps()) {
                for (const TakeTick& tick : step.ticks) replayScene.tick(tick.input);
            }
            TakeAudioSource audio(path, take.start.audioFormat);
            for (const float sample : readSeconds(audio, 0.01)) ASSERT_TRUE(std::isfinite(sample));
            ++played;
        } catch (const InputError&) {
            ++rejected;
        }
    }
    EXPECT_GT(std::min(played, rejected), 200);
}

}  // namespace
}  // namespace orbitone
