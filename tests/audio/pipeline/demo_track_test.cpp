#include "audio/io/demo_track.hpp"

#include "support/analysis_session.hpp"

namespace orbitone {
namespace {

TEST(DemoTrackAnalysis, MatchesTheScore) {
    constexpr double kBeat = 60.0 / 128;
    constexpr double kBar = 4 * kBeat;
    constexpr AudioFormat kFormat = DemoTrack::kFormat;
    Samples samples(kFormat.toSampleCount(DemoTrack::kFrameCount));
    DemoTrack().read(samples);
    AnalysisSession session({}, kFormat.sampleRate, kFormat.channelCount);
    session.play(samples);

    const auto expectPeriodic = [&](Signal signal, double period, double start, double end, double latency) {
        Timestamps expected;
        for (int index = 0; start + index * period < end - 0.01; ++index)
            expected.push_back(start + index * period + latency);
        EXPECT_THAT(session.getOnsetTimes(signal, start - 0.1, end - 0.1), areNear(expected, 0.025))
            << getSignalName(signal);
    };
    expectPeriodic(Signal::Beat, kBeat, 2 * kBar, 16 * kBar, 0);
    expectPeriodic(Signal::Bar, kBar, 10 * kBar, 16 * kBar, 0);
    expectPeriodic(Signal::Kick, kBeat, kBeat, 4 * kBar, 0.015);
    expectPeriodic(Signal::Kick, kBeat, 8 * kBar, 16 * kBar, 0.015);
    expectPeriodic(Signal::Snare, 2 * kBeat, 8 * kBar + kBeat, 16 * kBar, 0.015);
    EXPECT_THAT(session.getOnsetTimes(Signal::Kick, 4 * kBar, 8 * kBar), testing::IsEmpty());
    EXPECT_NEAR(session.getLastValue(Signal::Tempo), 128, 0.5);
    EXPECT_THAT(session.getOnsetTimes(Signal::Drop), areNear({8 * kBar + 0.025}, 0.025));
    EXPECT_LT(session.getPeak(Signal::Buildup, 0, 6 * kBar), 0.2);
    EXPECT_GT(session.getPeak(Signal::Buildup, 7 * kBar, 8 * kBar), 0.8);
    EXPECT_LT(session.getPeak(Signal::Bass, 4.2 * kBar, 7.9 * kBar), 0.5);
}

}  // namespace
}  // namespace orbitone
