#include "support/analysis_session.hpp"

namespace orbitone {
namespace {

using testing::IsEmpty;

TEST(Drops, FollowABuildUp) {
    const DrumPattern full{.seconds = 7.68};
    DrumPattern withoutKick = full;
    withoutKick.withKick = false;
    Samples riser = makeNoise(full.seconds, -20);
    for (std::size_t i = 0; i < riser.size(); ++i) {
        riser[i] *= std::pow(0.02F, 1 - static_cast<float>(i) / static_cast<float>(riser.size()));
    }
    AnalysisSession session;
    session.play(concatenateSamples(
        {full.synthesize(), mixSamples(applyGain(withoutKick.synthesize(), -12), riser), full.synthesize()}));
    EXPECT_THAT(session.getOnsetTimes(Signal::Drop),
                areNear({2 * full.seconds + full.getBeatTimes(1).front()}, 0.06));
    EXPECT_LT(session.getPeak(Signal::Buildup, 0, 8), 0.1);
    EXPECT_GT(session.getPeak(Signal::Buildup, 14, 15.5), 0.5);
    EXPECT_LT(session.getPeak(Signal::Buildup, 17), 0.1);

    AnalysisSession continuous;
    continuous.play(
        concatenateSamples({full.synthesize(), mixSamples(full.synthesize(), riser), full.synthesize()}));
    EXPECT_THAT(continuous.getOnsetTimes(Signal::Drop), IsEmpty());
    EXPECT_LT(continuous.getPeak(Signal::Buildup), 0.3);
}

}  // namespace
}  // namespace orbitone
