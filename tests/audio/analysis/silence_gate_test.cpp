#include "audio/analysis/units.hpp"
#include "support/analysis_session.hpp"

namespace orbitone {
namespace {

using testing::Each;
using testing::IsEmpty;

TEST(Gate, StaysClosedForIdleInputs) {
    const Samples hum =
        mixSamples(mixSamples(makeSine(4, 50, -38), makeSine(4, 150, -44)), makeNoise(4, -70));
    for (const Samples& samples :
         {makeSilence(4), makeNoise(4, -65), makeNoise(4, -42), hum, Samples(4 * kTestSampleRate, 0.4F)}) {
        AnalysisSession session;
        session.play(samples);
        EXPECT_THAT(session.impulses, IsEmpty());
        EXPECT_THAT(session.getValues(Signal::Level), Each(0));
        EXPECT_THAT(session.ticks.back().waveform, Each(0));
    }
}

TEST(Gate, LoudStationarySignalGivesOnlyAnInitialOnset) {
    for (const Samples& samples : {makeNoise(8, -20), makeSine(8, 60, -10), makeSine(8, 1000, -10)}) {
        AnalysisSession session;
        session.play(samples);
        for (const ImpulseEvent& onset : session.impulses)
            EXPECT_LT(onset.time.count(), 0.2) << getSignalName(onset.signal);
        EXPECT_GT(session.getLastValue(Signal::Level), 0.5);
    }
}

TEST(Gate, StaysOpenForQuietModulatedNoise) {
    Samples noise = makeNoise(6, -45);
    const float gain = dbToAmplitude(4.5F);
    for (std::size_t i = 0; i < noise.size(); ++i)
        noise[i] *= i % (kTestSampleRate / 2) < kTestSampleRate / 10 ? gain : 1;
    EXPECT_THAT(AnalysisSession().play(noise).getValues(Signal::Level, 1), Each(testing::Gt(0.3)));
}

TEST(Gate, ClosesWhenOnlyNoiseRemains) {
    AnalysisSession session;
    session.play(mixSamples(makeNoise(12, -50), DrumPattern{.seconds = 3}.synthesize()));
    EXPECT_THAT(session.getValues(Signal::Treble, 6.5), Each(0));
    EXPECT_THAT(session.getOnsetTimes(Signal::Onset, 3.1), IsEmpty());
}

}  // namespace
}  // namespace orbitone
