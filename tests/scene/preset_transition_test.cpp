
#include "scene/three_preset_scene.hpp"

namespace orbitone {
namespace {

TEST(PresetTransition, DurationIsInSecondsOrBeatsAndDoesNotResetParticles) {
    for (const char* settings : {"morph.time=2", "morph.time=4 morph.unit=beats"}) {
        ThreePresetScene fixture(settings);
        fixture.runTicks(60, {SceneAction::NextPreset});
        EXPECT_NEAR(fixture.getLayer().getTransition().getBlendedValue("camera.fov"), 67.5, 0.01);
        EXPECT_FALSE(fixture.getLayer().wasReset());
        fixture.runTicks(61);
        EXPECT_EQ(fixture.getLayer().getTransition().getSlots().size(), 1U);
        EXPECT_EQ(fixture.getLayer().getTransition().getBlendedValue("camera.fov"), 90);
    }
}

TEST(PresetTransition, StartIsQuantizedToTheBar) {
    ThreePresetScene fixture("morph.wait=bar");
    fixture.runTicks(119, {SelectPreset{2}});
    EXPECT_EQ(fixture.getLayer().getPresetIndex(), 0U);
    fixture.runTicks(1);
    EXPECT_EQ(fixture.getLayer().getPresetIndex(), 2U);
}

TEST(Autopilot, AdvancesAfterTheBarCountOrAtADrop) {
    ThreePresetScene fixture("autopilot.enabled=true autopilot.bars=4");
    fixture.runTicks(479);
    EXPECT_EQ(fixture.getLayer().getPresetIndex(), 0U);
    fixture.runTicks(250);
    EXPECT_EQ(fixture.getLayer().getPresetIndex(), 1U);
    fixture.scene.tick({makeSignals(Signal::Drop, 1)});
    EXPECT_EQ(fixture.getLayer().getPresetIndex(), 2U);
}

}  // namespace
}  // namespace orbitone
