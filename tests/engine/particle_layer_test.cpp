#include "support/engine_fixture.hpp"

namespace orbitone {
namespace {

constexpr EngineSettings kLayerSettings{.particleCount = 1024, .size = {96, 54}};
const std::string kMovingCloud = kPlainSettings + "emit.size=0.2 motion.jitter=2 ";

SceneState makeTwoLayerScene(const std::string& bottomSettings, const std::string& topSettings) {
    SceneState scene({makePresetWith(bottomSettings)}, kLayerSettings.seed);
    scene.addLayer({makePresetWith(topSettings)});
    return scene;
}

TEST(ParticleLayers, SimulateIndependently) {
    EngineFixture single({makePresetWith(kMovingCloud)}, kLayerSettings);
    EngineFixture layered(makeTwoLayerScene(kMovingCloud, kMovingCloud), kLayerSettings);
    EXPECT_NE(layered.readPositions(0), layered.readPositions(1)) << "each layer has its own seed";

    layered.tick(
        {.events = {SceneEvent(SetParameter{"wind.x", 2}, 1), SceneEvent(SetParameter{"camera.yaw", 90}, 1),
                    SceneEvent(SceneAction::Reset, 1)}});
    EXPECT_EQ(layered.runTicks(59).readPositions(0), single.runTicks(60).readPositions());
    EXPECT_EQ(layered.engine.getLayer(0).getCamera(), single.engine.getLayer().getCamera());
    for (const glm::vec4 position : layered.readPositions(1)) ASSERT_GT(position.x, 0.3);
    EXPECT_NEAR(glm::degrees(layered.engine.getLayer(1).getCamera().angles.x), 90, 0.01);
}

TEST(ParticleLayers, BothReachTheFrameWithTheirOwnTrailsAndBloom) {
    const std::string left = kMovingCloud + "emit.x=-0.9 colour.palette=#f00 post.trails=0.5 post.bloom=1";
    // Small bounds confine the top layer's image to a viewport.
    const std::string right =
        kMovingCloud + "emit.x=0.6 colour.palette=#00f walls.size=0.9 walls.depth=0.1 walls.width=1";
    EngineFixture single({makePresetWith(left)}, kLayerSettings);
    EngineFixture layered(makeTwoLayerScene(left, right), kLayerSettings);
    const glm::ivec2 rightCenter = layered.projectToPixel({0.6, 0, 0});
    const CapturedFrame bottomOnly = single.runTicks(10).captureFrame();
    const CapturedFrame both = layered.runTicks(10).captureFrame();
    EXPECT_GT(both.at(layered.projectToPixel({-0.9, 0, 0})).r, 0.5);
    EXPECT_GT(both.at(rightCenter).b, bottomOnly.at(rightCenter).b + 0.5);
    for (int y = 0; y < both.size.height; ++y) {
        for (int x = 0; x < both.size.width / 2; ++x)
            ASSERT_LE(glm::distance(both.at({x, y}), bottomOnly.at({x, y})), 2.0 / 255) << x << ", " << y;
    }

    // The top layer has no trails, so it disappears at once, whereas the bottom one fades.
    layered.tick(
        {.events = {SetParameter{"render.exposure", 0}, SceneEvent(SetParameter{"render.exposure", 0}, 1)}});
    const CapturedFrame faded = layered.captureFrame();
    EXPECT_GT(faded.at(layered.projectToPixel({-0.9, 0, 0})).r, 0.5);
    EXPECT_LT(faded.at(rightCenter).b, 0.05);
}

TEST(ParticleLayers, InstancesCoverTheLayersBelow) {
    const std::string points = kMovingCloud + "colour.palette=#f00";
    const std::string sprites = kPlainSettings +
                                "emit.from=point colour.palette=#00f body.kind=sprite body.sprite=square "
                                "body.blend=alpha body.scale=8";
    const auto captureCenter = [](const std::string& bottom, const std::string& top) {
        EngineFixture fixture(makeTwoLayerScene(bottom, top), {.particleCount = 64, .size = {48, 27}});
        fixture.engine.resize({32, 18});
        return fixture.runTicks(1).captureFrame().at({16, 9});
    };
    const glm::vec4 spritesOnTop = captureCenter(points, sprites);
    EXPECT_GT(spritesOnTop.b, spritesOnTop.r + 0.3);
    EXPECT_GT(captureCenter(sprites, points).r, 0.5);
}

TEST(ParticleLayers, FlashesOfAnUpperLayerAreLimited) {
    const std::string strobe =
        "emit.life_max=0 emit.from=box emit.size=2 emit.depth=0 route1.from=lfo1 "
        "route1.to=render.exposure route1.amount=5 lfo1.wave=square lfo1.rate=12";
    EngineFixture fixture(makeTwoLayerScene(kMovingCloud, strobe), {.particleCount = 8192, .size = {64, 36}});
    int limitedCount = 0;
    while (fixture.tickCount < 40) {
        fixture.runTicks(1).captureFrame();
        limitedCount += fixture.engine.isLimiting() ? 1 : 0;
    }
    EXPECT_GT(limitedCount, 0);
}

TEST(ParticleLayers, SnapshotOfSeveralLayersIsRejected) {
    EngineFixture fixture(makeTwoLayerScene(kMovingCloud, kMovingCloud), kLayerSettings);
    const auto rejectsLayerCount = testing::ThrowsMessage<Error>(testing::HasSubstr("the scene has 2"));
    EXPECT_THAT([&] { return fixture.engine.getSnapshot(); }, rejectsLayerCount);
    EXPECT_THAT([&] { return fixture.engine.copySnapshotPlanes(); }, rejectsLayerCount);
}

TEST(ParticleLayers, TickDrawsNoTrailsWithoutAccumulateTrails) {
    const auto captureAfterFadeOut = [](bool accumulates) {
        EngineFixture fixture({makePresetWith(kMovingCloud + "post.trails=1")}, kLayerSettings);
        fixture.engine.tick({});
        if (accumulates) fixture.engine.accumulateTrails();
        fixture.engine.tick({.events = {SetParameter{"render.exposure", 0}}});
        fixture.tickCount = 2;
        return fixture.captureFrame();
    };
    EXPECT_THAT(captureAfterFadeOut(true).findLitPixels(), testing::Not(testing::IsEmpty()));
    EXPECT_THAT(captureAfterFadeOut(false).findLitPixels(), testing::IsEmpty());
}

}  // namespace
}  // namespace orbitone
