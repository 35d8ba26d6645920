#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "scene/three_preset_scene.hpp"

namespace orbitone {
namespace {

const std::string kModulatedCamera =
    "route1.from=lfo1 route1.to=camera.roll route1.amount=20 lfo1.rate=0.2 "
    "route2.from=beat_time route2.to=camera.yaw route2.amount=7 "
    "route3.from=kick route3.to=camera.pitch route3.amount=30 route3.attack=1 route3.release=1 "
    "route4.from=macro1 route4.to=camera.cut route4.amount=1 macro1.value=1 ";

std::vector<SceneEvent> markAsVersion1(std::vector<SceneEvent> events) {
    for (SceneEvent& event : events) event.isVersion1 = true;
    return events;
}

TEST(SceneEvents, EditsAfterASelectionAddressTheIncomingPreset) {
    for (const char* settings : {"morph.wait=none", "morph.wait=bar"}) {
        SCOPED_TRACE(settings);
        ThreePresetScene fixture(settings);
        fixture.runTicks(10,
                         {SetParameter{"post.toe", 0.25F}, SelectPreset{1}, SetParameter{"post.toe", 0.5F}});
        fixture.runTicks(1, {AdjustMacro{0, 0.25F}});
        EXPECT_EQ(fixture.getLayer().getSelectedBaseValues()["macro.value"], 0.75F);
        fixture.runTicks(120);
        EXPECT_EQ(fixture.getLayer().getPresetIndex(), 1U);
        EXPECT_EQ(fixture.getValue("post.toe"), 0.5F);
        EXPECT_EQ(fixture.getValue("macro.value"), 0.75F);
        EXPECT_EQ(fixture.getBaseValue(0, "post.toe"), 0.25F);
        EXPECT_EQ(fixture.getBaseValue(0, "macro.value"), 0.5F);
    }
}

TEST(SceneEvents, TriggerFiresOncePerRisingEdgeWithinATick) {
    ThreePresetScene fixture("");
    const SetParameter noteOn{"camera.cut", 0.8F};
    const SetParameter noteOff{"camera.cut", 0};
    fixture.runTicks(10, {noteOn, noteOff});
    EXPECT_EQ(fixture.getCutCount(), 1U);
    EXPECT_EQ(fixture.getLayer().getInstance().getTriggerHistory("camera.cut").events[0].strength, 0.8F);
    fixture.runTicks(10, {noteOn});
    EXPECT_EQ(fixture.getCutCount(), 2U);
    fixture.runTicks(10, {noteOn});
    EXPECT_EQ(fixture.getCutCount(), 2U);
    fixture.runTicks(10, {noteOff, noteOn});
    EXPECT_EQ(fixture.getCutCount(), 3U);
}

TEST(SceneEvents, PaletteAndRouteEditsKeepPhasesEnvelopesAndCameraAngles) {
    for (const char* edit : {"colour.palette=#123", "route5.from=bass route5.to=post.toe"}) {
        ThreePresetScene unedited(kModulatedCamera);
        ThreePresetScene edited(kModulatedCamera);
        unedited.runTicks(101);
        edited.runTicks(100);
        edited.runTicks(1, {ReplacePreset{0, makePresetWith(kModulatedCamera + edit)}});
        for (const ParameterId id : std::array<ParameterId, 3>{"camera.roll", "camera.yaw", "camera.pitch"}) {
            EXPECT_GT(std::abs(unedited.getValue(id)), 1);
            EXPECT_EQ(edited.getValue(id), unedited.getValue(id)) << edit << ": " << getParameter(id).name;
        }
        EXPECT_EQ(edited.getCutCount(), unedited.getCutCount()) << edit;
    }
}

TEST(SceneEvents, CameraDragEditsOnlyThePlayingPresetEvenWhilePaused) {
    ThreePresetScene fixture("camera.yaw=170 camera.fov=90 morph.time=0");
    fixture.runTicks(1, {SceneAction::TogglePause, MoveCamera{10, 5, 1}, MoveCamera{10, 0, std::sqrt(3.0F)}});
    EXPECT_FLOAT_EQ(fixture.getValue("camera.yaw"), -170);
    EXPECT_FLOAT_EQ(fixture.getValue("camera.pitch"), 5);
    EXPECT_NEAR(fixture.getValue("camera.fov"), 60, 1e-4);
    EXPECT_TRUE(fixture.getEntry(0).getBaseValues() == fixture.getLayer().getInstance().getValues());

    fixture.runTicks(1, {SceneAction::TogglePause, SceneAction::NextPreset});
    EXPECT_EQ(fixture.getValue("camera.yaw"), 170);
    EXPECT_EQ(fixture.getLayer().getControls().cameraOffset.yaw, 0);
    fixture.runTicks(1, {SceneAction::PreviousPreset, SceneAction::Reset});
    EXPECT_FLOAT_EQ(fixture.getValue("camera.yaw"), -170);
}

TEST(Version1Events, EditThePlayingPresetAndIgnoreATriggerThatIsReleased) {
    ThreePresetScene fixture("morph.wait=bar post.toe=0");
    fixture.runTicks(1, markAsVersion1({SelectPreset{1}, SetParameter{"post.toe", 0.5F},
                                        SetParameter{"camera.cut", 1}, SetParameter{"camera.cut", 0}}));
    EXPECT_EQ(fixture.getValue("post.toe"), 0.5F);
    EXPECT_EQ(fixture.getBaseValue(1, "post.toe"), 0);
    EXPECT_EQ(fixture.getCutCount(), 0U);
}

TEST(Version1Events, RestartTheModulationOfAReplacedPreset) {
    ThreePresetScene fixture(kModulatedCamera);
    fixture.runTicks(100);
    fixture.runTicks(1, markAsVersion1({ReplacePreset{0, makePresetWith(kModulatedCamera)}}));
    EXPECT_EQ(fixture.getValue("camera.yaw"), 0);
}

TEST(Version1Events, OffsetTheCameraOfEveryPresetUntilAReset) {
    ThreePresetScene fixture("");
    fixture.runTicks(1, markAsVersion1({MoveCamera{10, 5, 2}, SceneAction::NextPreset}));
    EXPECT_EQ(fixture.getLayer().getControls().cameraOffset.zoom, 2);
    EXPECT_FALSE(fixture.getEntry(0).canUndo());
    fixture.runTicks(1, markAsVersion1({SceneAction::Reset}));
    EXPECT_EQ(fixture.getLayer().getControls().cameraOffset.zoom, 1);
}

TEST(SceneEvents, CannotDisableTheFlashLimiter) {
    ThreePresetScene fixture("");
    fixture.runTicks(1, {SetParameter{"safety.flash_limit", 0}});
    EXPECT_TRUE(fixture.getLayer().getInstance().getValues().isOn("safety.flash_limit"));
}

RC_GTEST_PROP(SceneEvents, AnySequenceKeepsValuesInRangeAndWeightsNormalized,
              (const std::vector<std::uint16_t>& draws)) {
    ThreePresetScene fixture("route1.from=kick route1.to=motion.drag route1.amount=2000");
    for (const std::uint16_t draw : draws) {
        const std::array<float, 5> extremeValues{NAN, INFINITY, -1e30F, 0.3F, 7};
        const float value = extremeValues[draw / 7 % 5];
        const std::array<SceneEvent, 7> events{
            static_cast<SceneAction>(draw / 7 % 9),
            SelectPreset{draw % 5U},
            SetParameter{ParameterId(draw % (kBuiltInParameterCount + 9)), value},
            AdjustMacro{draw % 6U, value},
            MoveCamera{value, value, value},
            AddAttractor{{value, value}, value},
            SetMaster{value}};
        fixture.runTicks(1, {events[draw % 7]});
    }
    float weightSum = 0;
    for (const TransitionSlot& slot : fixture.getLayer().getTransition().getSlots())
        weightSum += slot.getWeight();
    RC_ASSERT(std::abs(weightSum - 1) < 1e-5);
    RC_ASSERT(std::isfinite(fixture.scene.getGlobalControls().masterLevel));
    RC_ASSERT(std::ranges::all_of(getParameters(), [&](const Parameter& entry) {
        const float value = fixture.getLayer().getInstance().getValues()[entry.id];
        return value >= entry.descriptor.minimum && value <= entry.descriptor.maximum;
    }));
}

}  // namespace
}  // namespace orbitone
