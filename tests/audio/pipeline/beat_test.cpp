#include "support/analysis_session.hpp"

namespace orbitone {
namespace {

using testing::IsEmpty;

TEST(Beat, AlignsWithTheKickFrom88To150Bpm) {
    for (const double bpm : {88.0, 104.0, 128.0, 150.0}) {
        const DrumPattern pattern{.bpm = bpm, .seconds = 10};
        AnalysisSession session;
        session.play(pattern.synthesize());
        expectBeats(session, pattern, 5);
        EXPECT_NEAR(session.getLastValue(Signal::Tempo), bpm, 1);
        EXPECT_GT(session.getLastValue(Signal::Confidence), 0.7);
    }
}

TEST(Beat, BarsStartWithTheChord) {
    const DrumPattern pattern{.seconds = 16};
    AnalysisSession session;
    session.play(pattern.synthesize());
    EXPECT_THAT(session.getOnsetTimes(Signal::Bar, 9),
                areNear(filterTimes(pattern.getBeatTimes(4), 9, 16), 0.03));
    for (const Signals& signals : session.ticks) {
        const double beatsIntoBar = 4 * signals[Signal::BarPhase];
        EXPECT_NEAR(beatsIntoBar - std::floor(beatsIntoBar), signals[Signal::BeatPhase], 1e-9);
        EXPECT_EQ(signals[Signal::BeatTime] - std::floor(signals[Signal::BeatTime]),
                  signals[Signal::BeatPhase]);
    }
}

TEST(Beat, AdvancesWithoutImpulsesInSilence) {
    AnalysisSession session;
    session.play(makeSilence(5)).runEmptyTicks(5 * kTicksPerSecond);
    EXPECT_THAT(session.impulses, IsEmpty());
    EXPECT_NEAR(session.getLastValue(Signal::BeatTime), 20, 1e-9);
    EXPECT_EQ(session.getLastValue(Signal::Confidence), 0);
}

TEST(Beat, ExtrapolatesThroughABreakdown) {
    const DrumPattern whole{.seconds = 17};
    for (const Samples& breakdown :
         {makeSilence(7), mixSamples(makeSine(7, 330, -24), makeSine(7, 440, -24))}) {
        AnalysisSession session;
        session.play(DrumPattern{.seconds = 10}.synthesize()).play(breakdown);
        const Timestamps expected = filterTimes(whole.getBeatTimes(1), 10, 16.8);
        EXPECT_THAT(session.getOnsetTimes(Signal::Beat, 10, 16.8), areNear(expected, 0.07));
        EXPECT_LT(session.getLastValue(Signal::Confidence), 0.3);
    }
}

TEST(Beat, ImpulsesStopAfterTheAudioEnds) {
    AnalysisSession session;
    session.play(DrumPattern{}.synthesize()).play(makeSilence(12));
    EXPECT_THAT(session.getOnsetTimes(Signal::Beat, 18), IsEmpty());
    EXPECT_NEAR(session.getLastValue(Signal::Tempo), 125, 1);
}

TEST(Beat, FollowsANewTempoWithinEightSeconds) {
    for (const auto& [from, to] : {std::pair{124.0, 130.0}, {128.0, 96.0}, {100.0, 140.0}}) {
        const DrumPattern next{.bpm = to, .seconds = 11};
        AnalysisSession session;
        session.play(DrumPattern{.bpm = from, .seconds = 15}.synthesize()).play(next.synthesize());
        expectBeats(session, next, 7, 15);
        EXPECT_TRUE(hasValidSignals(session));
    }
}

TEST(Beat, LeadShiftsBeatsButNotOnsets) {
    const DrumPattern pattern;
    AnalysisSession session({.beatLeadMs = 80});
    session.play(pattern.synthesize());
    expectBeats(session, pattern, 4, -0.08);
    expectDrums(session, pattern);
}

TEST(Beat, RunsSmoothlyWhenAudioArrivesInBursts) {
    const Samples samples = DrumPattern{.seconds = 10}.synthesize();
    AnalysisSession session;
    constexpr std::size_t kBlock = 2048;
    for (std::size_t tick = 1, sent = 0; tick <= 10 * kTicksPerSecond; ++tick) {
        for (; sent + kBlock <= tick * kTestSampleRate / kTicksPerSecond; sent += kBlock) {
            session.pipeline.pushSamples(std::span(samples).subspan(sent, kBlock), session.format);
        }
        session.runEmptyTicks(1);
    }
    const auto beats = session.getValues(Signal::BeatTime, 5);
    for (std::size_t i = 1; i < beats.size(); ++i) {
        EXPECT_NEAR((beats[i] - beats[i - 1]) * kTicksPerSecond * 60, 125, 20);
    }
    expectBeats(session, {.seconds = 9.9}, 5, 0.008);
}

}  // namespace
}  // namespace orbitone
