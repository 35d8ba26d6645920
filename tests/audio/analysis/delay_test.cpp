#include "support/analysis_session.hpp"

namespace orbitone {
namespace {

TEST(Delay, ShiftsEverySignal) {
    const DrumPattern pattern;
    AnalysisSession undelayed;
    AnalysisSession delayed({.delayMs = 120});
    undelayed.play(pattern.synthesize());
    delayed.play(pattern.synthesize()).runEmptyTicks(7);
    EXPECT_THAT(delayed.getOnsetTimes(Signal::Kick),
                areNear(shiftTimes(undelayed.getOnsetTimes(Signal::Kick), 0.12), kTickSeconds / 2));
    EXPECT_EQ(delayed.getValues(Signal::Bass, 6.5 * kTickSeconds), undelayed.getValues(Signal::Bass));
    expectBeats(delayed, pattern, 4, 0.12);
}

TEST(Delay, ChangingItNeitherRepeatsNorDropsAnOnset) {
    const DrumPattern pattern{.seconds = 3};
    AnalysisSession session;
    for (const float delayMs : {0.0F, 400.0F, 100.0F}) {
        session.pipeline.configure({.delayMs = delayMs});
        session.play(pattern.synthesize());
    }
    session.runEmptyTicks(10);
    EXPECT_EQ(session.getOnsetTimes(Signal::Kick).size(), 3 * pattern.getBeatTimes(1).size());
    EXPECT_TRUE(hasValidSignals(session));
}

}  // namespace
}  // namespace orbitone
