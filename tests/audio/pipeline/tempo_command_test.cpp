#include "support/analysis_session.hpp"

namespace orbitone {
namespace {

using testing::SizeIs;

/// Loops two bars, so that a command can be applied between repetitions.
class TempoCommands : public testing::Test {
protected:
    static constexpr DrumPattern kLoop{.bpm = 120, .seconds = 4};

    TempoCommands() { session.play(loop).play(loop); }

    /// Applies `command`, plays one loop, and returns the beats of its second half, relative to its start.
    Timestamps getBeatsAfter(TempoCommand command) {
        const double start = static_cast<double>(session.ticks.size()) * kTickSeconds;
        session.pipeline.applyTempoCommand(command);
        session.play(loop);
        EXPECT_TRUE(hasValidSignals(session));
        return shiftTimes(session.getOnsetTimes(Signal::Beat, start + 2.1, start + 4.1), -start);
    }

    Samples loop = kLoop.synthesize();
    AnalysisSession session;
    Timestamps kickTimes = filterTimes(kLoop.getBeatTimes(1), 2.1, 4);
};

TEST_F(TempoCommands, HalfKeepsEveryOtherBeat) {
    EXPECT_THAT(getBeatsAfter(TempoCommand::Half),
                testing::AnyOf(areNear({2.25, 3.25}, 0.025), areNear({2.75, 3.75}, 0.025)));
    EXPECT_NEAR(session.getLastValue(Signal::Tempo), 60, 1);
    EXPECT_THAT(getBeatsAfter(TempoCommand::Double), areNear(kickTimes, 0.025));
}

TEST_F(TempoCommands, DoubleAddsTheOffBeatsUpToALimit) {
    EXPECT_THAT(getBeatsAfter(TempoCommand::Double), SizeIs(testing::AnyOf(7, 8)));
    getBeatsAfter(TempoCommand::Double);
    EXPECT_NEAR(session.getLastValue(Signal::Tempo), 240, 2);
}

TEST_F(TempoCommands, NudgesAccumulate) {
    for (int i = 0; i < 7; ++i) session.pipeline.applyTempoCommand(TempoCommand::NudgeLater);
    EXPECT_THAT(getBeatsAfter(TempoCommand::NudgeEarlier), areNear(shiftTimes(kickTimes, 0.06), 0.02));
}

TEST_F(TempoCommands, TapsOverrideUntilAutomatic) {
    for (int i = 0; i < 3; ++i) {
        session.pipeline.applyTempoCommand(TempoCommand::Tap);
        session.pipeline.applyTempoCommand(TempoCommand::Tap);
        session.runEmptyTicks(40);
    }
    EXPECT_THAT(getBeatsAfter(TempoCommand::Tap),
                testing::IsSupersetOf({testing::DoubleNear(8 / 3.0, 0.005)}));
    EXPECT_NEAR(session.getLastValue(Signal::Tempo), 90, 1e-6);
    EXPECT_THAT(getBeatsAfter(TempoCommand::Automatic), areNear(kickTimes, 0.025));
}

TEST_F(TempoCommands, DownbeatSnapsToTheNearestBeat) {
    const Samples rest(loop.begin() + 8 * kTestSampleRate / 10, loop.end());
    loop.resize(8 * kTestSampleRate / 10);
    session.play(loop).pipeline.applyTempoCommand(TempoCommand::SetDownbeat);
    session.play(rest).play(kLoop.synthesize());
    EXPECT_THAT(session.getOnsetTimes(Signal::Bar, 9), areNear({10.75, 12.75, 14.75}, 0.025));
}

TEST(TapTempo, GivesBeatsWithoutAudio) {
    AnalysisSession session;
    for (int i = 0; i < 4; ++i) session.runEmptyTicks(24).pipeline.applyTempoCommand(TempoCommand::Tap);
    session.runEmptyTicks(20 * kTicksPerSecond);
    EXPECT_THAT(session.getOnsetTimes(Signal::Beat, 20.2, 21.4), areNear({20.4, 20.8, 21.2}, 0.002));
    EXPECT_EQ(session.getLastValue(Signal::Confidence), 1);
}

}  // namespace
}  // namespace orbitone
