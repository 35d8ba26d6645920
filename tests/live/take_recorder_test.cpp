#include "live/take_recorder.hpp"

#include "core/hash.hpp"
#include "core/log.hpp"
#include "offline/render_source.hpp"
#include "support/engine_fixture.hpp"
#include "support/files.hpp"
#include "take/take_reader.hpp"
#include "video/output/png.hpp"

namespace orbitone {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr Size kSize{64, 36};

PresetPtr makePreset(const std::string& name, const std::string& text, const PresetFiles& files = {}) {
    return parsePreset({.text = "version = 1\nmorph.time = 0.2\n" + text, .name = name, .files = files},
                       std::vector<std::string>{"safety.flash_limit=false"});
}

PresetPtr makeLogoPreset(const std::string& name, const std::shared_ptr<const std::string>& image) {
    return makePreset(name, "shape = { kind = 'image', image = 'a.png', pull = 200 }\nmotion.drag = 20",
                      {{"shape.image", image}});
}

/// A red block in the lower left of a black image.
std::shared_ptr<const std::string> makeImage(std::uint8_t red) {
    PackedImage image{{8, 8}, std::vector<std::uint8_t>(8 * 8 * 3)};
    for (const int pixel : {33, 34, 41, 42, 49, 50, 51, 52}) image.samples[3 * pixel] = red;
    return std::make_shared<const std::string>(encodePng(image));
}

/// Presets that together use every kind of state: envelopes, LFOs, triggers, emitters, trails, idle
/// particles.
std::vector<PresetPtr> makeSetList() {
    return {
        makePreset("swirl", R"(
                route = [{ from = "kick", to = "shock.trigger", amount = 1 },
                         { from = "kick_random1", to = "attractor1.x", amount = 0.5, attack = 0.1, release = 0.3 },
                         { from = "lfo1", to = "camera.roll", amount = 20 },
                         { from = "beat_time", to = "colour.shift", amount = 0.1 }]
                attractor = [{ strength = 2 }]
                shock.strength = 3
                colour.force = 0.3
                camera.orbit = 0.05
                post.trails = 0.1)"),
        makePreset("sparse", "particles = 300\nemit = { timing = 'rate', rate = 200 }\nmorph.wait = 'beat'"),
        makePreset("scope", "shape.kind = 'waveform'\npost.trails = 0.05\nwalls.follow = true")};
}

/// Runs a live session at one tick per frame.
class TakeRecorderTest : public TemporaryDirectoryTest {
protected:
    void startSession(const std::vector<PresetPtr>& setList, int particleCount = 2000,
                      bool growsParticles = false) {
        takes.reset();
        runner.emplace(EngineSettings{.particleCount = particleCount,
                                      .size = kSize,
                                      .acceptsEdits = true,
                                      .growsParticles = growsParticles},
                       setList);
        takes.emplace(*runner);
        frames.clear();
    }

    Seconds getTime() const { return static_cast<double>(frames.size()) * kTickDuration; }

    void playFrames(int count, std::vector<SceneEvent> events = {}) {
        for (; count > 0; --count) {
            Signals signals = makeBeatSignals(static_cast<int>(frames.size()));
            for (std::size_t point = 0; point < kWaveformPointCount; ++point)
                signals.waveform[point] = toUnitFloat(hash(frames.size(), point)) - 0.5F;
            runner->tick({signals, std::exchange(events, {})});
            const Seconds time = getTime();
            frames.push_back(readPixels(runner->render(time + kTickDuration)));
            takes->addFrame(time);
        }
    }

    /// Returns the index of its first frame.
    std::size_t startTake(const std::string& name) {
        std::filesystem::remove(directory / name);
        lastTake = takes->startTake(directory / name, {getTime(), kSize, {}, {8000, 1}, true});
        return frames.size();
    }

    std::vector<CapturedFrame> replayTake(const std::string& name, RunOptions options = {}) const {
        options.overrides.emplace_back("safety.flash_limit=false");
        const std::unique_ptr<RenderSource> source =
            createTakeRenderSource({.run = options, .takePath = directory / name});
        const std::unique_ptr<OfflinePlayer> player = source->createPlayer();
        std::vector<CapturedFrame> replayed;
        for (std::int64_t frame = 0; frame < FrameRate{}.countFramesIn(*source->getDuration()); ++frame)
            replayed.push_back(readPixels(player->renderAt(FrameRate{}.getPresentationTime(frame))));
        return replayed;
    }

    void expectExactReplay(const std::string& name, std::size_t firstFrame) const {
        const std::vector<CapturedFrame> replayed = replayTake(name);
        ASSERT_EQ(replayed.size(), frames.size() - firstFrame);
        for (std::size_t frame = 0; frame < replayed.size(); ++frame)
            ASSERT_EQ(replayed[frame].computeMaxDifference(frames[firstFrame + frame]), 0)
                << name << ", frame " << frame;
    }

    static CapturedFrame readPixels(const gl::RenderTarget& image) {
        return {image.size, readTexels(image.texture, image.size)};
    }

    EngineFixture context{"", 1};
    std::optional<ShowRunner> runner;
    std::optional<TakeRecorder> takes;
    TakeRecorder::TakeHandle lastTake;
    std::vector<CapturedFrame> frames;
};

/// The mean intensity of a 4 x 2 grid of regions, normalised to a sum of 1.
std::array<float, 8> measureDistribution(const CapturedFrame& image) {
    std::array<float, 8> distribution{};
    const float total =
        glm::dot(image.computeMeanRadiance(), glm::vec3(1)) * static_cast<float>(image.pixels.size());
    for (int index = 0; index < std::ssize(image.pixels); ++index) {
        const int column = index % image.size.width * 4 / image.size.width;
        const int row = index / image.size.width * 2 / image.size.height;
        distribution[4 * row + column] +=
            glm::dot(glm::vec3(image.pixels[index]), glm::vec3(image.pixels[index])) / total;
    }
    return distribution;
}

TEST_F(TakeRecorderTest, ReplaysExactlyFromAnyFrameOfARandomSession) {
    const std::vector<PresetPtr> setList = makeSetList();
    const std::vector<SceneEvent> choices{SceneAction::NextPreset,      SceneAction::NextPreset,
                                          SceneAction::PreviousPreset,  SceneAction::Mutate,
                                          SceneAction::Mutate,          SceneAction::Undo,
                                          SceneAction::ToggleRepel,     SetMaster{0.8F},
                                          MoveCamera{10, 5, 1.1F},      AddAttractor{{0.3F, 0.1F}},
                                          MovePointer{{0.2F, 0}, true}, SetParameter{"curl.strength", 0.4F},
                                          ReplacePreset{2, setList[0]}, ReplacePreset{3, setList[2]}};
    for (std::uint32_t seed = 0; seed < 4; ++seed) {
        SCOPED_TRACE(seed);
        startSession(setList);
        const auto playRandomly = [&](int count) {
            for (; count > 0; --count) playFrames(3, {choices[hash(seed, frames.size()) % choices.size()]});
        };
        startTake("whole.take");
        playRandomly(14);
        const std::size_t firstFrame = startTake("late.take");
        playRandomly(6);
        startTake("overlapping.take");
        playRandomly(14);
        takes->finish(getTime());
        expectExactReplay("late.take", firstFrame);
        if (seed == 0) expectExactReplay("whole.take", 0);
    }
}

TEST_F(TakeRecorderTest, ReplaysIdleParticlesAndAFrozenFrameExactly) {
    startSession(makeSetList());
    startTake("whole.take");
    playFrames(10);
    playFrames(50, {SelectPreset{1}});
    playFrames(2, {SceneAction::TogglePause});
    const std::size_t firstFrame = startTake("late.take");
    playFrames(2);
    playFrames(3, {SceneAction::TogglePause});
    playFrames(20, {SelectPreset{0}});
    takes->finish(getTime());
    expectExactReplay("late.take", firstFrame);
    expectExactReplay("whole.take", 0);
}

TEST_F(TakeRecorderTest, StoresOnlyItsOwnTicksAndPlayedPresets) {
    const auto earlierImage = makeImage(251);
    const auto laterImage = makeImage(252);
    const auto unplayedImage = makeImage(253);
    startSession({makeLogoPreset("earlier", earlierImage), makePreset("current", ""),
                  makeLogoPreset("later", laterImage), makeLogoPreset("secret", unplayedImage)});
    playFrames(5);
    playFrames(40, {SelectPreset{1}});
    startTake("a.take");
    playFrames(
        1, {ReplacePreset{4, makeLogoPreset("dropped", unplayedImage)}, SelectPreset{3}, SelectPreset{2}});
    playFrames(1);
    takes->stopTake(lastTake, getTime());
    playFrames(5, {SelectPreset{3}});
    takes->finish(getTime());

    const std::string bytes = readFileContents(directory / "a.take");
    EXPECT_THAT(bytes, HasSubstr(*laterImage));
    for (const std::string& absent :
         std::vector<std::string>{*earlierImage, *unplayedImage, "earlier", "secret", "dropped"})
        EXPECT_EQ(bytes.find(absent), std::string::npos) << absent.substr(0, 8);
    std::size_t tickCount = 0;
    for (TakeReader reader(directory / "a.take", {}); const auto step = reader.readNextStep();)
        tickCount += step->ticks.size();
    EXPECT_EQ(tickCount, 2U);
    EXPECT_EQ(replayTake("a.take").at(1).computeMaxDifference(frames.at(46)), 0);
}

TEST_F(TakeRecorderTest, PreservesTheDistributionAtOtherSizesAndParticleCounts) {
    for (const PresetPtr& preset : {makeLogoPreset("logo", makeImage(255)), makeSetList().front()}) {
        startSession({preset}, 6000);
        playFrames(60);
        const std::size_t firstFrame = startTake("a.take");
        playFrames(3);
        takes->finish(getTime());
        for (const auto& [size, count] : {std::pair(Size{128, 72}, 24000), std::pair(kSize, 1500)}) {
            const std::vector<CapturedFrame> replayed =
                replayTake("a.take", {.particleCount = count, .size = size});
            for (const std::size_t frame : {0U, 2U}) {
                EXPECT_THAT(measureDistribution(replayed.at(frame)),
                            testing::Pointwise(testing::FloatNear(0.04F),
                                               measureDistribution(frames[firstFrame + frame])))
                    << preset->name << " at " << count;
                EXPECT_NEAR(glm::length(replayed[frame].computeMeanRadiance()) /
                                glm::length(frames[firstFrame + frame].computeMeanRadiance()),
                            1, 0.15);
            }
        }
    }
}

TEST_F(TakeRecorderTest, ReplaysAParticleCountIncreaseExactly) {
    const PresetPtr larger = makePreset("larger", "particles = 3000\ncurl.strength = 1");
    startSession({makePreset("small", "particles = 200")}, 200, true);
    playFrames(5);
    const std::size_t firstFrame = startTake("a.take");
    playFrames(20, {ReplacePreset{1, larger}, SelectPreset{1}});
    takes->finish(getTime());
    EXPECT_EQ(runner->getParticleCount(), 3000);
    expectExactReplay("a.take", firstFrame);
}

TEST_F(TakeRecorderTest, CompilesOnlyTheRecordedShaderVariants) {
    startSession({makePreset("plain", "")});
    playFrames(2, {ReplacePreset{0, makePreset("edited", "curl.strength = 1")}});
    startTake("a.take");
    playFrames(1);
    takes->finish(getTime());
    const RenderOptions options{.takePath = directory / "a.take"};
    const std::unique_ptr<RenderSource> source = createTakeRenderSource(options);
    const std::unique_ptr<OfflinePlayer> player = source->createPlayer();
    player->renderAt(0s);
    EXPECT_THAT(player->getRunner().getEngine().getShaderVariants(),
                testing::IsSubsetOf(runner->getEngine().getShaderVariants()));
}

TEST_F(TakeRecorderTest, OverridesTakePrecedenceOverTheSnapshot) {
    startSession(makeSetList());
    playFrames(5, {SetParameter{"render.exposure", 3}, SetParameter{"post.trails", 0}});
    startTake("a.take");
    playFrames(2);
    takes->finish(getTime());
    EXPECT_GT(replayTake("a.take").at(0).computeMeanRadiance().b, 0);
    EXPECT_EQ(replayTake("a.take", {.overrides = {"render.exposure=0"}}).at(0).computeMeanRadiance().b, 0);
}

TEST_F(TakeRecorderTest, ReplaysACorruptSnapshotWithAWarning) {
    startSession(makeSetList());
    playFrames(5);
    startTake("a.take");
    playFrames(5);
    takes->finish(getTime());
    std::string bytes = readFileContents(directory / "a.take");
    bytes[bytes.find(kStripChunk) + 100] ^= 1;
    std::ofstream(directory / "corrupt.take") << bytes;
    EXPECT_EQ(replayTake("corrupt.take").size(), 5U);
    EXPECT_THAT(getRecentLogLines().back(),
                testing::AllOf(HasSubstr("corrupt section"), Not(HasSubstr("truncated"))));
}

TEST_F(TakeRecorderTest, FullDiskFailsOnlyTheAffectedTake) {
    startSession(makeSetList());
    playFrames(1);
    takes->startTake("/dev/full", {});
    const std::size_t firstFrame = startTake("a.take");
    playFrames(3);
    takes->finish(getTime());
    EXPECT_TRUE(takes->hasFailed());
    expectExactReplay("a.take", firstFrame);
}

}  // namespace
}  // namespace orbitone
