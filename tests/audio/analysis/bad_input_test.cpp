#include <limits>

#include "core/error.hpp"
#include "support/analysis_session.hpp"

namespace orbitone {
namespace {

constexpr DrumPattern kShortPattern{.seconds = 4};

Samples invertPolarity(Samples samples) {
    for (float& sample : samples) sample = -sample;
    return samples;
}

void expectDetected(const std::vector<Samples>& channels, const AnalysisSettings& settings = {}) {
    AnalysisSession session(settings, kTestSampleRate, static_cast<int>(channels.size()));
    session.play(interleaveChannels(channels));
    expectDrums(session, kShortPattern);
    EXPECT_GT(session.getPeak(Signal::Bass, 2), 0.9);
    EXPECT_TRUE(hasValidSignals(session));
}

TEST(Formats, EveryRateGivesTheSameBandsAndOnsets) {
    AnalysisSession reference;
    reference.play(kShortPattern.synthesize());
    for (const int rate : {8000, 22050, 44100, 96000, 192000}) {
        SCOPED_TRACE(rate);
        const DrumPattern pattern{.seconds = kShortPattern.seconds, .rate = rate};
        AnalysisSession session({}, rate);
        session.play(pattern.synthesize());
        const bool hasFullBandwidth = rate >= 44100;
        for (std::size_t band = 0; band < (hasFullBandwidth ? kBandCount : 11); ++band) {
            EXPECT_THAT(session.getValues(getBandSignal(band)),
                        areNear(reference.getValues(getBandSignal(band)), 0.1))
                << band;
        }
        EXPECT_THAT(session.getOnsetTimes(Signal::Kick),
                    areNear(reference.getOnsetTimes(Signal::Kick), hasFullBandwidth ? 0.01 : kTickSeconds));
        if (hasFullBandwidth) expectDrums(session, pattern);
    }
}

TEST(Formats, InvalidFormatIsRejected) {
    EXPECT_THROW(AudioAnalyser(0, 2), InputError);
    EXPECT_THROW(AudioAnalyser(kTestSampleRate, 0), InputError);
    EXPECT_THROW(AudioAnalyser(kTestSampleRate, 2).setFormat(-1, 2), InputError);
}

TEST(Formats, AChangeKeepsTheClocksAndTheBeat) {
    const DrumPattern after{.bpm = 120, .seconds = 2, .rate = 44100};
    AnalysisSession session;
    session.play(DrumPattern{.bpm = 120}.synthesize());
    session.format = {after.rate, 2};
    session.play(interleaveChannels({after.synthesize(), after.synthesize()}));
    expectBeats(session, after, 0, 8);
    EXPECT_TRUE(hasValidSignals(session));
}

TEST(Channels, SilentChannelIsExcluded) { expectDetected({makeSilence(4), kShortPattern.synthesize()}); }

TEST(Channels, InvertedChannelDoesNotCancel) {
    expectDetected({kShortPattern.synthesize(), invertPolarity(kShortPattern.synthesize())});
}

TEST(Channels, OneQuietChannelOfManyIsDetected) {
    std::vector<Samples> channels(18, makeNoise(4, -90));
    channels.at(11) = applyGain(kShortPattern.synthesize(), -30);
    expectDetected(channels);
}

TEST(Channels, SelectedChannelIsUsedAlone) {
    expectDetected({makeNoise(4, -10), kShortPattern.synthesize()}, {.channel = 2});
    EXPECT_THAT(AnalysisSession({.channel = 1}, kTestSampleRate, 2)
                    .play(interleaveChannels({makeSilence(4), kShortPattern.synthesize()}))
                    .impulses,
                testing::IsEmpty());
}

TEST(Channels, OutOfRangeSelectionMixesAll) { expectDetected({kShortPattern.synthesize()}, {.channel = 5}); }

TEST(SignalFaults, ToleratesDcOffset) {
    expectDetected({mixSamples(kShortPattern.synthesize(), Samples(4 * kTestSampleRate, 0.3F))});
}

TEST(SignalFaults, ToleratesHum) {
    expectDetected(
        {mixSamples(mixSamples(kShortPattern.synthesize(), makeSine(4, 60, -34)), makeSine(4, 180, -40))});
}

TEST(SignalFaults, ToleratesClipping) {
    const DrumPattern pattern;
    Samples samples = applyGain(pattern.synthesize(), 20);
    for (float& sample : samples) sample = std::clamp(sample, -1.0F, 1.0F);
    AnalysisSession session;
    session.play(samples);
    expectBeats(session, pattern, 4);
    EXPECT_THAT(session.getOnsetTimes(Signal::Kick, 0.6), areNear(pattern.getBeatTimes(1, 1), 0.04));
}

TEST(SignalFaults, ToleratesIsolatedInvalidSamples) {
    Samples samples = kShortPattern.synthesize();
    const std::array invalid{NAN, INFINITY, -INFINITY, 1e30F, -4000.0F};
    for (std::size_t i = 0; i < samples.size(); i += 5003) samples[i] = invalid.at(i % invalid.size());
    expectDetected({samples});
}

TEST(SignalFaults, RecoversFromARunOfInvalidSamples) {
    for (const float invalid : {NAN, INFINITY, 3e38F, std::numeric_limits<float>::denorm_min()}) {
        AnalysisSession session;
        session.play(kShortPattern.synthesize())
            .play(Samples(kTestSampleRate, invalid))
            .play(kShortPattern.synthesize());
        expectDrums(session, kShortPattern, 5);
        EXPECT_TRUE(hasValidSignals(session));
    }
}

TEST(SignalFaults, DropoutsAreNotOnsets) {
    Samples samples = mixSamples(makeSine(5, 220, -12), makeSine(5, 331, -15));
    for (std::size_t gap = 1; gap < 8; ++gap) {
        std::fill_n(&samples[gap * 29989], gap * gap * 50, 0.0F);
    }
    const AnalysisSession session = std::move(AnalysisSession().play(samples));
    for (const Signal signal : {Signal::Onset, Signal::Kick, Signal::Snare, Signal::Hat}) {
        EXPECT_THAT(session.getOnsetTimes(signal, 0.2), testing::IsEmpty()) << getSignalName(signal);
    }
}

TEST(SignalFaults, LostInputGivesSilenceAndKeepsTheBeat) {
    AnalysisSession session;
    session.play(DrumPattern{}.synthesize()).runEmptyTicks(3 * kTicksPerSecond);
    EXPECT_EQ(session.getLastValue(Signal::Level), 0);
    expectBeats(session, {.seconds = 10.9}, 8);
    session.play(kShortPattern.synthesize());
    expectDrums(session, kShortPattern, 11);
}

}  // namespace
}  // namespace orbitone
