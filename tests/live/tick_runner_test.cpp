#include "live/tick_runner.hpp"

#include <random>

#include "control/midi/midi_message.hpp"
#include "core/tick.hpp"
#include "gpu/headless_context.hpp"
#include "live/fake_clock.hpp"
#include "support/engine_fixture.hpp"
#include "support/scene_fixture.hpp"

namespace orbitone {
namespace {

constexpr AudioFormat kMonoFormat{48000, 1};

class TickRunnerTest : public testing::Test {
protected:
    /// Renders a frame `tickCount` ticks after the previous one, on silence. Returns the elapsed ticks.
    std::vector<Signals> runFrame(TickRunner& tickRunner, int tickCount,
                                  std::vector<SceneEvent> events = {}) {
        time += tickCount * kTickDuration;
        tickRunner.beginFrame(time, 0);
        std::vector<Signals> ticks =
            tickRunner.analyseAudio({kMonoFormat, std::vector<float>(800 * tickCount)});
        tickRunner.renderFrame(ticks, std::move(events));
        return ticks;
    }

    gl::HeadlessContext context;
    ShowRunner runner{{.particleCount = 16, .size = {8, 8}}, {makePlainPreset("one")}};
    FakeClock clock;
    Seconds time = -kTickDuration / 2;
};

TEST_F(TickRunnerTest, DeliversEventsToTheFirstTickOfALateFrame) {
    std::vector<std::size_t> eventCounts;
    runner.setTickObserver(
        [&](const TickInput& input, TrailMode) { eventCounts.push_back(input.events.size()); });
    std::vector<int> latenesses;
    TickRunner tickRunner(runner, clock, [&](int ticksLate) { latenesses.push_back(ticksLate); });
    runFrame(tickRunner, 3, {SceneAction::ToggleBlackout});
    EXPECT_THAT(eventCounts, testing::ElementsAre(1, 0, 0));
    EXPECT_THAT(latenesses, testing::ElementsAre(2, 1, 0));
}

TEST_F(TickRunnerTest, SkipsExpensiveCatchUpTicksButAnalysesAllAudio) {
    runner.setTickObserver([&](const TickInput&, TrailMode) { clock.advance(100ms); });
    TickRunner tickRunner(runner, clock);
    runFrame(tickRunner, 4);
    ASSERT_EQ(runner.getTickCount(), 4);
    EXPECT_EQ(runFrame(tickRunner, 4).size(), 4U);
    EXPECT_EQ(runner.getTickCount(), 5);
}

TEST_F(TickRunnerTest, TempoCommandsApplyToAMidiClock) {
    constexpr Seconds kPulsePeriod(60.0 / 150 / 24);
    const auto midiClock = std::make_shared<MidiClockSource>();
    runner.getAnalysis().addTempoSource(midiClock);
    int pulseCount = 0;
    TickRunner tickRunner(runner, clock, [&](int ticksLate) {
        MidiMessage pulse = decodeMidi(std::array<std::uint8_t, 1>{0xF8}).value();
        for (; (pulse.timestamp = pulseCount * kPulsePeriod) <= time; ++pulseCount)
            midiClock->handleEvent(toClockEvent(pulse).value());
        midiClock->setTime(time - ticksLate * kTickDuration);
    });
    EXPECT_NEAR(runFrame(tickRunner, 60).back()[Signal::Tempo], 150, 0.5);
    runner.getAnalysis().applyTempoCommand(TempoCommand::Half);
    EXPECT_NEAR(runFrame(tickRunner, 60).back()[Signal::Tempo], 75, 0.5);
}

/// Simulates clicks from a device with small blocks, and jittered frame times. Returns the maximum age of a
/// click, in samples, at the start of a frame that did not show it.
std::int64_t measureMaxLatency(double frameRate) {
    constexpr int kBlockSize = 64;
    constexpr int kClickCount = 13;
    constexpr std::int64_t kSpacing = 24000 + 67;  // each click has a different phase within its frame
    const PresetPtr preset = parsePreset({.text = R"(version = 1
        route = [{ from = "onset", to = "camera.roll", amount = 90, release = 0.03 }]
        motion = { speed = 0 }
        emit = { from = "box", life_min = 0, life_max = 0 }
        post = { dither = 0 })"});
    ShowRunner runner({.particleCount = 1024, .size = {48, 48}}, {preset});
    const FakeClock clock;
    TickRunner tickRunner(runner, clock);
    const auto readFrame = [](const gl::RenderTarget& frame) {
        return readTexels(frame.texture, frame.size);
    };
    runner.tick({});
    const auto initialPixels = readFrame(runner.render(kTickDuration));

    std::minstd_rand random;
    std::int64_t sampleCount = 0;
    std::int64_t maxLatency = -kSpacing;
    for (int frame = 1, shownCount = 0; shownCount < kClickCount && maxLatency < kSpacing / 2; ++frame) {
        const double time = frame / frameRate + std::uniform_real_distribution(-0.001, 0.001)(random);
        AudioBlock audio{kMonoFormat};
        for (const auto end =
                 static_cast<std::int64_t>(time * kMonoFormat.sampleRate) / kBlockSize * kBlockSize;
             sampleCount < end; ++sampleCount) {
            const bool isClick = sampleCount >= kSpacing && sampleCount % kSpacing < 48;
            audio.samples.push_back(isClick ? std::uniform_real_distribution(-0.8F, 0.8F)(random) : 0);
        }
        tickRunner.beginFrame(Seconds(time), 0);
        const auto pixels = readFrame(tickRunner.renderFrame(tickRunner.analyseAudio(audio), {}));
        const bool hasMoved = std::transform_reduce(pixels.begin(), pixels.end(), initialPixels.begin(), 0,
                                                    std::plus(), std::not_equal_to()) > 100;
        const std::int64_t clickAge = sampleCount - (shownCount + 1) * kSpacing;
        if (hasMoved && clickAge > 0) ++shownCount;
        if (!hasMoved) maxLatency = std::max(maxLatency, clickAge);
    }
    return maxLatency;
}

TEST(Latency, OnsetAppearsInFirstFrameAfterElevenMilliseconds) {
    const gl::HeadlessContext context;
    constexpr std::int64_t kAnalysisLatency = 48 * 11;
    for (const double frameRate : {60.0, 59.94, 30.0, 8.0}) {
        const std::int64_t latency = measureMaxLatency(frameRate);
        EXPECT_LE(latency, kAnalysisLatency) << frameRate;
        std::printf("at %g fps, a frame missed a click at most %ld samples old\n", frameRate,
                    static_cast<long>(latency));
    }
    // A faster display also waits for the next tick.
    EXPECT_LE(measureMaxLatency(144), kAnalysisLatency + 48000 / kTicksPerSecond);
}

}  // namespace
}  // namespace orbitone
