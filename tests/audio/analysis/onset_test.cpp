#include "support/analysis_session.hpp"

namespace orbitone {
namespace {

TEST(Onsets, EachDrumIsClassifiedWithLowLatency) {
    const DrumPattern pattern;
    AnalysisSession session;
    session.play(pattern.synthesize());
    expectDrums(session, pattern);
    const Timestamps hats = session.getOnsetTimes(Signal::Hat);
    for (const double hatTime : pattern.getBeatTimes(1, 0.5)) {
        EXPECT_THAT(filterTimes(hats, hatTime, hatTime + 0.015), testing::SizeIs(1)) << hatTime;
    }
    for (const ImpulseEvent& onset : session.impulses) {
        if (onset.signal == Signal::Kick) {
            EXPECT_GT(onset.strength, 0.6);
        }
    }
}

TEST(Onsets, ListMatchesTheSignalsOfTheSameTick) {
    AnalysisSession session;
    session.play(DrumPattern{.seconds = 4}.synthesize());
    ASSERT_GT(session.impulses.size(), 20);
    for (const ImpulseEvent& onset : session.impulses) {
        const auto tick = static_cast<std::size_t>(onset.time.count() * kTicksPerSecond - 1e-4);
        EXPECT_EQ(session.ticks.at(tick)[onset.signal], onset.strength);
    }
    EXPECT_EQ(std::ranges::count_if(session.getValues(Signal::Kick), [](double value) { return value > 0; }),
              session.getOnsetTimes(Signal::Kick).size());
}

TEST(Onsets, StrengthFollowsLevel) {
    const Samples burst = concatenateSamples({makeNoise(0.03, -15), makeSilence(0.47)});
    AnalysisSession session;
    session.play(concatenateSamples({makeSilence(0.5), burst, burst, applyGain(burst, -12)}));
    for (const Signal onset : {Signal::Onset, Signal::Hat}) {
        EXPECT_GT(session.getPeak(onset, 1, 1.5), 0.9);
        EXPECT_THAT(session.getPeak(onset, 1.5), testing::AllOf(testing::Gt(0), testing::Lt(0.85)));
    }
}

TEST(Onsets, ClicksAreOnsets) {
    Samples samples = makeSilence(4);
    Timestamps clicks;
    for (std::size_t index = kTestSampleRate / 4; index < samples.size(); index += kTestSampleRate / 2) {
        samples[index] = 0.9F;
        clicks.push_back(static_cast<double>(index) / kTestSampleRate + 0.008);
    }
    EXPECT_THAT(AnalysisSession().play(samples).getOnsetTimes(Signal::Onset), areNear(clicks, 0.008));
}

TEST(Onsets, AMetronomeGivesBeatsAndNoKicks) {
    const Samples tick = makeSine(0.5, 1000, -6, 0.004);
    AnalysisSession session;
    session.play(makeSilence(0.25)).play(concatenateSamples(std::vector(14, tick)));
    expectBeats(session, {.bpm = 120, .seconds = 7}, 4);
    EXPECT_THAT(session.getOnsetTimes(Signal::Kick), testing::IsEmpty());
}

}  // namespace
}  // namespace orbitone
