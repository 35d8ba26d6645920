#include "control/state_snapshot.hpp"

#include "support/scene_fixture.hpp"

namespace orbitone {
namespace {

TEST(StateSnapshot, DescribesTheCuedEntryAndOutlivesTheScene) {
    SceneStatus status;
    {
        const PresetPtr quantized = parsePreset({.text = "version = 1\nmorph.wait = 'bar'", .name = "two"});
        SceneState scene({makePlainPreset("one"), quantized}, 1);
        scene.tick(
            {.events = {SelectPreset{1}, SetParameter{"motion.drag", 7}, SceneAction::ToggleBlackout}});
        status = getSceneStatus(scene);
    }
    EXPECT_TRUE(status.isBlackout);
    EXPECT_EQ(status.layer.playingPreset->name, "one");
    EXPECT_EQ(status.layer.selectedPreset->name, "two");
    EXPECT_EQ(status.layer.baseValues["motion.drag"], 7);
    EXPECT_EQ(status.layer.modulatedValues["motion.drag"], 7);
}

}  // namespace
}  // namespace orbitone
