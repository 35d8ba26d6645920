
#include "scene/three_preset_scene.hpp"

namespace orbitone {
namespace {

TEST(SceneState, LayerEventsReachOnlyTheirLayer) {
    ThreePresetScene fixture("post.trails=0");
    fixture.scene.addLayer({makePresetWith("post.trails=0"), makePresetWith("post.trails=0")});
    std::vector<SceneEvent> events{SceneAction::NextPreset, SetParameter{"post.trails", 1},
                                   SceneAction::ToggleRepel, MovePointer{{}, true}, SceneAction::Reset};
    for (SceneEvent& event : events) event.layerId = 1;
    events.emplace_back(SceneAction::ToggleAutopilot, 2);
    fixture.runTicks(1, events);
    for (const LayerId layerId : {0U, 1U}) {
        const LayerState& layer = fixture.scene.getLayer(layerId);
        const bool isAddressed = layerId == 1;
        EXPECT_EQ(layer.getPresetIndex(), layerId);
        EXPECT_EQ(layer.getInstance().getValues().isOn("post.trails"), isAddressed);
        EXPECT_EQ(layer.getControls().isRepelling, isAddressed);
        EXPECT_EQ(layer.getControls().pointer.isPressed, isAddressed);
        EXPECT_EQ(layer.wasReset(), isAddressed);
        EXPECT_FALSE(layer.getControls().isAutopilotOn);
    }
    EXPECT_NE(fixture.scene.getLayer(0).getSeed(), fixture.scene.getLayer(1).getSeed());
}

TEST(SceneState, GlobalEventsApplyToEveryLayerAndEditNoPreset) {
    ThreePresetScene fixture("");
    fixture.scene.addLayer({makePresetWith("")});
    fixture.runTicks(1, {SetParameter{"audio.delay", 120}, SceneAction::NextPreset});
    fixture.runTicks(5, {SceneEvent(SceneAction::TogglePause, 1), SceneEvent(SetMaster{0.5F}, 7)});
    EXPECT_EQ(fixture.scene.getGlobalControls().masterLevel, 0.5F);
    EXPECT_EQ(fixture.scene.getAnalysisSettings().delayMs, 120);
    for (const LayerState& layer : fixture.scene.getLayers()) {
        EXPECT_EQ(layer.getInstance().getValues()["audio.delay"], 120);
        EXPECT_DOUBLE_EQ(layer.getInstance().getElapsed().count(), 1.0 / 60);
        EXPECT_FALSE(layer.getEntries()[0].canUndo());
    }
}

}  // namespace
}  // namespace orbitone
