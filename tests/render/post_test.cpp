#include "support/engine_fixture.hpp"

namespace orbitone {
namespace {

TEST(PostProcessing, TrailDecayIsIndependentOfFrameRate) {
    const std::string settings =
        kPlainSettings + "emit.from=box emit.size=0.5 render.exposure=0.1 post.trails=0.25";
    EngineFixture renderedOnce(settings, 20000);
    EngineFixture renderedEachTick(settings, 20000);
    const float before = renderedOnce.runTicks(1).captureFrame().computeMeanRadiance().g;
    renderedEachTick.runTicks(1);
    for (int tick = 0; tick < 15; ++tick) {
        for (EngineFixture* fixture : {&renderedOnce, &renderedEachTick})
            fixture->tick({.events = {SetParameter{"render.exposure", 0}}});
        EXPECT_GT(renderedEachTick.captureFrame(0.7).computeMeanRadiance().g,
                  renderedEachTick.captureFrame(0.2).computeMeanRadiance().g);
    }
    EXPECT_NEAR(renderedOnce.captureFrame().computeMeanRadiance().g / before, std::exp(-1), 0.02);
    EXPECT_EQ(renderedOnce.captureFrame().computeMaxDifference(renderedEachTick.captureFrame()), 0);
}

TEST(PostProcessing, BloomWidensAndKaleidoscopeReplicatesTheImage) {
    const std::string spot = kPlainSettings + "emit.size=0.1 emit.x=0.8 ";
    EXPECT_GT(EngineFixture(spot + "post.bloom=1").runTicks(1).captureFrame().findLitPixels().size(),
              5 * EngineFixture(spot).runTicks(1).captureFrame().findLitPixels().size());
    EngineFixture kaleidoscope(spot + "render.kaleidoscope=4");
    const CapturedFrame image = kaleidoscope.runTicks(1).captureFrame();
    for (const glm::vec2 direction : {glm::vec2(1, 0), {0, 1}, {-1, 0}, {0, -1}})
        EXPECT_GT(image.at(kaleidoscope.projectToPixel({0.8F * direction, 0})).g, 0.5);
}

}  // namespace
}  // namespace orbitone
