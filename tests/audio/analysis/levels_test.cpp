#include <numeric>

#include "support/analysis_session.hpp"

namespace orbitone {
namespace {

using testing::Each;

TEST(Levels, ToneRaisesOnlyItsOwnBand) {
    double previousBrightness = -1;
    for (const auto& [hz, range] :
         {std::pair{60, Signal::Bass}, {900, Signal::Mid}, {8000, Signal::Treble}}) {
        AnalysisSession session;
        session.play(makeSine(1.5, hz, -12));
        for (const Signal signal : {Signal::Bass, Signal::Mid, Signal::Treble}) {
            EXPECT_NEAR(session.getLastValue(signal), signal == range ? 1 : 0, 0.1)
                << hz << " Hz in " << getSignalName(signal);
        }
        EXPECT_GT(session.getLastValue(Signal::Brightness), previousBrightness);
        previousBrightness = session.getLastValue(Signal::Brightness);
    }
}

TEST(Levels, BandsAreEvenlySpacedInPitch) {
    for (std::size_t band = 0; band < kBandCount; ++band) {
        AnalysisSession session;
        session.play(
            makeSine(0.6, 30 * std::pow(16000 / 30.0, (static_cast<double>(band) + 0.5) / kBandCount), -12));
        EXPECT_GT(session.getLastValue(getBandSignal(band)), 0.7) << band;
        EXPECT_LT(session.getLastValue(getBandSignal((band + 4) % kBandCount)), 0.2) << band;
    }
}

TEST(Levels, SpanTheirRangeAndRiseWithinThreeTicks) {
    const DrumPattern pattern;
    AnalysisSession session;
    session.play(pattern.synthesize());
    for (const double kick : pattern.getBeatTimes(1, 2)) {
        EXPECT_LT(session.getPeak(Signal::Bass, kick - 0.05, kick - 0.02), 0.15);
        EXPECT_GT(session.getPeak(Signal::Bass, kick, kick + 2 * kTickSeconds), 0.6);
    }
    EXPECT_GT(session.getPeak(Signal::Treble, 4), 0.9);
    EXPECT_GT(session.getLastValue(Signal::Energy), 0.3);
}

TEST(Levels, ClocksIntegrateTheirBands) {
    AnalysisSession session;
    session.play(DrumPattern{.seconds = 2}.synthesize());
    const auto lastClock = static_cast<Signal>(kSignalCount - 1);
    for (const auto& [level, clock] :
         {std::pair{Signal::Bass, Signal::BassTime}, {getBandSignal(15), lastClock}}) {
        const auto values = session.getValues(level);
        EXPECT_GT(session.getLastValue(clock), 0);
        EXPECT_NEAR(session.getLastValue(clock),
                    std::accumulate(values.begin(), values.end(), 0.0) * kTickSeconds, 1e-9);
    }
}

TEST(Levels, BalanceFollowsTheLouderSide) {
    const Samples loud = makeSine(1, 440, -12);
    const Samples soft = applyGain(loud, -20);
    EXPECT_LT(AnalysisSession({}, kTestSampleRate, 2)
                  .play(interleaveChannels({loud, soft}))
                  .getLastValue(Signal::Balance),
              -0.7);
    EXPECT_GT(AnalysisSession({}, kTestSampleRate, 2)
                  .play(interleaveChannels({soft, loud}))
                  .getLastValue(Signal::Balance),
              0.7);
    EXPECT_EQ(AnalysisSession({}, kTestSampleRate, 2)
                  .play(interleaveChannels({loud, loud}))
                  .getLastValue(Signal::Balance),
              0);
}

TEST(Levels, WaveformOfAPeriodicSignalIsStationary) {
    AnalysisSession session;
    session.play(makeSine(1, 137, -20));
    const auto& latest = session.ticks.back().waveform;
    EXPECT_GT(std::ranges::max(latest), 0.5);
    EXPECT_THAT(latest, testing::Pointwise(testing::FloatNear(0.05F), session.ticks.at(56).waveform));
}

TEST(Gain, QuietTrackAfterLongNoiseReachesFullScale) {
    const DrumPattern pattern{.seconds = 5};
    AnalysisSession session;
    session.play(makeNoise(60, -65))
        .play(mixSamples(applyGain(pattern.synthesize(), -30), makeNoise(5, -65)));
    EXPECT_THAT(session.getValues(Signal::Level, 0, 60), Each(0));
    EXPECT_GT(session.impulses.front().time.count(), 60);
    EXPECT_GT(session.getPeak(Signal::Bass, 61, 63), 0.9);
    EXPECT_THAT(session.getOnsetTimes(Signal::Kick),
                areNear(shiftTimes(pattern.getBeatTimes(1), 60.02), 0.025));
}

TEST(Gain, FollowsAFaderDownWithinThreeSeconds) {
    const DrumPattern pattern{.seconds = 4};
    const Samples loud = pattern.synthesize();
    AnalysisSession session;
    session.play(loud).play(applyGain(loud, -30));
    EXPECT_LT(session.getPeak(Signal::Bass, 4.5, 5.5), 0.2);
    EXPECT_GT(session.getPeak(Signal::Bass, 6.5, 7.2), 0.8);
    expectDrums(session, pattern, 4, 3);
}

TEST(Gain, AQuieterPassageStaysQuieter) {
    const Samples loud = DrumPattern{.seconds = 5}.synthesize();
    AnalysisSession session;
    session.play(loud).play(applyGain(loud, -9));
    EXPECT_LT(session.getPeak(Signal::Level, 6), 0.8);
}

TEST(Gain, ManualGainScalesTheLevels) {
    const auto measureMid = [](const AnalysisSettings& settings, float db) {
        return AnalysisSession(settings).play(makeSine(1, 900, db)).getLastValue(Signal::Mid);
    };
    const double reference = measureMid({.autoGain = false}, -24);
    EXPECT_GT(measureMid({.autoGain = false}, -18), reference + 0.2);
    EXPECT_NEAR(measureMid({.autoGain = false, .gainDb = 30}, -54), reference, 0.01);
    EXPECT_NEAR(measureMid({.autoGain = false, .midTrimDb = -6}, -18), reference, 0.01);
    EXPECT_NEAR(measureMid({.autoGain = false, .bassTrimDb = 6, .trebleTrimDb = 6}, -24), reference, 0.01);
    EXPECT_NEAR(measureMid({.gainDb = -6}, -24), 0.47, 0.05);
}

}  // namespace
}  // namespace orbitone
