#include "preset/preset_library.hpp"
#include "support/engine_fixture.hpp"

namespace orbitone {
namespace {

const std::string kInstanceSettings =
    kPlainSettings +
    "emit.from=point body.start_size_min=1 body.start_size_max=1 body.end_size_min=1 "
    "body.end_size_max=1 camera.distance=6 camera.fov=20 ";

TEST(Instances, AlphaSpritesAreSortedByDepth) {
    EngineFixture fixture(
        kInstanceSettings + "body.kind=sprite body.sprite=square body.blend=alpha colour.from=cube", 100);
    for (const std::size_t nearest : {0U, 37U, 99U}) {
        std::vector<glm::vec4> positions(100);
        for (std::size_t index = 0; index < 100; ++index)
            positions[index] = {-0.3, 0, -0.01 * static_cast<double>(index * 37 % 100), 0};
        positions[nearest] = {0.3, 0, 0.01, 0};
        fixture.writePositions(positions);
        const CapturedFrame image = fixture.runTicks(1).captureFrame();
        EXPECT_EQ(image.at({80, 45}), image.at(fixture.projectToPixel({0.6, 0, 0}))) << nearest;
        EXPECT_GT(image.at({80, 45}).r, image.at(fixture.projectToPixel({-0.6, 0, 0})).r + 0.2) << nearest;
    }
}

TEST(Instances, BudgetAppliesInTheFrameOfASizeChange) {
    const std::string faint =
        kInstanceSettings + "body.kind=sprite body.sprite=square render.exposure=0.005 camera.distance=40 ";
    EngineFixture budgeted(faint + "body.scale=0.01", 4096);
    budgeted.engine.setQualityScale({.instanceBudget = InstanceBudget{.maxOverdraw = 16}});
    budgeted.runTicks(1).captureFrame();
    EXPECT_EQ(budgeted.engine.getInstanceFraction(), 1);
    const TickInput enlargeEvent{.events = {SetParameter{"body.scale", 64}}};
    budgeted.tick(enlargeEvent);
    EngineFixture sixteen(faint, 16);
    sixteen.tick(enlargeEvent);
    EXPECT_FALSE(sixteen.captureFrame().findLitPixels().empty());
    EXPECT_LE(budgeted.captureFrame().computeMaxDifference(sixteen.captureFrame()), 1);
}

TEST(Instances, BudgetDependsOnInstancePositions) {
    const auto computeFraction = [](const std::string& position) {
        EngineFixture fixture(
            kInstanceSettings + "body.kind=sprite camera.distance=4 walls.size=8 body.scale=0.1 " + position,
            1024);
        fixture.engine.setQualityScale({.instanceBudget = InstanceBudget{.maxOverdraw = 16}});
        fixture.runTicks(1).captureFrame();
        return fixture.engine.getInstanceFraction();
    };
    EXPECT_EQ(computeFraction("emit.z=0"), 1);
    EXPECT_LT(computeFraction("emit.z=3.9"), 0.1);
    EXPECT_EQ(computeFraction("emit.z=3.9 emit.x=2"), 1) << "outside the frustum";
    EXPECT_EQ(computeFraction("emit.z=4.1"), 1) << "behind the camera";
}

TEST(Instances, FactoryPresetsFitAQuarterOfTheBudget) {
    for (const std::string& name : listFactoryPresetNames()) {
        const PresetPtr preset = loadPreset(name);
        if (!PresetInstance(preset, 1).hasInstances()) continue;
        EngineFixture fixture({preset},
                              {.particleCount = preset->particleCount.value(), .size = EngineFixture::kSize});
        fixture.engine.setQualityScale(
            {.instanceBudget = InstanceBudget{kSoftwareInstanceBudget.maxOverdraw / 4,
                                              kSoftwareInstanceBudget.maxMeshCount / 4}});
        for (int second = 0; second < 3; ++second) {
            fixture.runTicks(60).captureFrame();
            EXPECT_EQ(fixture.engine.getInstanceFraction(), 1) << name;
        }
    }
}

TEST(Instances, FixedSpriteIsForeshortenedUnlikeABillboard) {
    const auto area = [](const std::string& facing) {
        return static_cast<double>(
            EngineFixture(
                kInstanceSettings + "body.kind=sprite body.sprite=square camera.yaw=60 body.facing=" + facing,
                1)
                .runTicks(1)
                .captureFrame()
                .findLitPixels()
                .size());
    };
    EXPECT_NEAR(area("front") / area("camera"), 0.5, 0.06);
}

TEST(Instances, StreakIsAlignedWithVelocity) {
    EngineFixture fixture(
        kInstanceSettings +
            "body.kind=sprite body.facing=velocity body.streak=1 body.scale=0.1 motion.drag=1000 "
            "wind.x=1.2 wind.y=0.6",
        1);
    const auto lit = fixture.runTicks(1).captureFrame().findLitPixels();
    const glm::vec2 center = fixture.projectToPixel(fixture.readPositions()[0]);
    const glm::vec2 direction = glm::normalize(glm::vec2(2, 1));
    glm::vec2 extent{};
    for (const glm::vec2 pixel : lit)
        extent = glm::max(extent, glm::abs(glm::vec2(glm::dot(pixel - center, direction),
                                                     glm::dot(pixel - center, {-direction.y, direction.x}))));
    EXPECT_GT(extent.x, 20);
    EXPECT_LT(extent.y, 4);
}

TEST(Instances, RingAndItsShadowHaveTheRadiiOfTheirAge) {
    EngineFixture fixture(
        kInstanceSettings +
            "emit.life_min=600 emit.life_max=600 emit.fade_in=0 emit.fade_out=0 body.kind=ring "
            "body.facing=flat "
            "body.roughness=1 colour.palette=#f00 camera.pitch=90 camera.fov=25 floor.radius=20 "
            "floor.y=-1 floor.shade=0.8 "
            "sun.height=45 sun.bearing=90 sun.ambient=0",
        1, {320, 180});
    fixture.writePositions({{0, 0, 0, 0.7}});
    const CapturedFrame image = fixture.runTicks(1).captureFrame();
    const float inner = 0.5F * 0.7F * 0.7F;
    const float outer = 0.5F * std::sqrt(0.7F);
    for (const float radius : {0.0F, inner - 0.04F, inner + 0.04F, outer - 0.04F, outer + 0.04F}) {
        const bool isSolid = radius > inner && radius < outer;
        const glm::vec4 ring = image.at(fixture.projectToPixel({0, 0, radius}));
        EXPECT_EQ(ring.r > ring.g + 0.3, isSolid) << radius;
        EXPECT_EQ(image.at(fixture.projectToPixel({-1, -1, radius})).g < 0.2, isSolid) << radius;
    }
}

TEST(Instances, FollowingBoundsTrackAMovingCamera) {
    EngineFixture fixture(
        "emit.life_max=0 emit.from=box walls.size=1 walls.mode=wrap walls.follow=true wind.y=-3 "
        "camera.distance=20 camera.orbit=0.2");
    fixture.runTicks(100);
    const glm::vec3 eye = fixture.engine.getLayer().getCamera().getPosition();
    for (const glm::vec3 position : fixture.readPositions()) ASSERT_LT(glm::distance(position, eye), 2.6);
}

TEST(Instances, MeshAnimatesWithPhaseAndFacesItsVelocity) {
    EngineFixture fixture(kInstanceSettings +
                              "body.kind=mesh body.stride=0 body.scatter=0 body.glow=1 camera.height=0.5 "
                              "motion.drag=1000 wind.x=0.01",
                          1);
    const auto renderPose = [&](float phase, float wind) {
        fixture.tick({.events = {SetParameter{"body.phase", phase}, SetParameter{"wind.x", wind},
                                 SceneAction::Reset}});
        return fixture.captureFrame();
    };
    const CapturedFrame rightward = renderPose(90, 0.001F);
    EXPECT_GT(renderPose(0, 0.001F).computeMaxDifference(rightward), 100);
    const CapturedFrame leftward = renderPose(90, -0.001F);
    EXPECT_GT(leftward.computeMaxDifference(rightward), 100);
    const auto lit = rightward.findLitPixels();
    const auto mirrored = std::ranges::count_if(
        lit, [&](glm::vec2 pixel) { return leftward.at({159 - pixel.x, pixel.y}).g > 0; });
    EXPECT_GT(mirrored, std::ssize(lit) * 8 / 10);
}

TEST(Instances, CullingChangesNoPixelOfRingsOrTheirShadows) {
    const auto renderRings = [](const std::string& culling) {
        return EngineFixture(
                   "emit.from=box emit.size=3 body.kind=ring body.facing=random body.scale=10 floor.radius=8 "
                   "floor.y=-3 "
                   "camera.pitch=40 sun.reach=6 body.culling=" +
                       culling,
                   300)
            .runTicks(1)
            .captureFrame();
    };
    EXPECT_GT(renderRings("true").findLitPixels().size(), 3000U);
    EXPECT_EQ(renderRings("true").computeMaxDifference(renderRings("false")), 0);
}

}  // namespace
}  // namespace orbitone
