
#include "preset/preset_library.hpp"
#include "scene/three_preset_scene.hpp"

namespace orbitone {
namespace {

TEST(Mutation, DoesNotDriftAndCanBeUndone) {
    SceneState scene({loadPreset("orbit")}, 1);
    const ParameterValues original = scene.getLayer().getEntries()[0].getBaseValues();
    for (int count = 0; count < 50; ++count) {
        scene.tick({.events = {SceneAction::Mutate}});
        EXPECT_FALSE(scene.getLayer().getEntries()[0].getBaseValues() == original);
        EXPECT_NEAR(std::log2(scene.getLayer().getEntries()[0].getBaseValues()["motion.drag"] /
                              original["motion.drag"]),
                    0, 0.31);
        EXPECT_EQ(scene.getLayer().getEntries()[0].getBaseValues()["curl.strength"], 0);
    }
    scene.tick({.events = std::vector<SceneEvent>(50, SceneAction::Undo)});
    EXPECT_TRUE(scene.getLayer().getEntries()[0].getBaseValues() == original);
}

TEST(UndoHistory, KnobSweepIsOneStepUntilItPauses) {
    ThreePresetScene fixture("post.toe=0");
    for (int step = 1; step <= 10; ++step)
        fixture.runTicks(LayerState::kUndoStepTimeoutTicks - 1,
                         {SetParameter{"post.toe", 0.01F * static_cast<float>(step)}});
    fixture.runTicks(1);
    fixture.runTicks(1, {SetParameter{"post.toe", 0.5F}});

    SetListEntry entry = fixture.getEntry(0);
    ASSERT_TRUE(entry.undo());
    EXPECT_FLOAT_EQ(entry.getBaseValues()["post.toe"], 0.1F);
    ASSERT_TRUE(entry.undo());
    EXPECT_EQ(entry.getBaseValues()["post.toe"], 0);
    EXPECT_FALSE(entry.undo());
}

TEST(UndoHistory, EditThatReturnsToItsStartIsNoStepAndPreservesRedo) {
    SetListEntry entry(makePresetWith(""));
    entry.setValue("motion.drag", 3);
    entry.undo();
    entry.setValue("camera.cut", 1);
    EXPECT_FALSE(entry.canRedo());
    entry.setValue("camera.cut", 0);
    EXPECT_FALSE(entry.canUndo());
    ASSERT_TRUE(entry.redo());
    EXPECT_EQ(entry.getBaseValues()["motion.drag"], 3);
}

TEST(UndoHistory, MutationsAndEditsShareOneStack) {
    SetListEntry entry(loadPreset("orbit"));
    entry.setValue("post.toe", 0.25F);
    const EditedPreset edited = entry.getState();
    entry.mutate(1);
    const EditedPreset mutated = entry.getState();
    ASSERT_TRUE(mutated != edited);

    entry.undo();
    EXPECT_TRUE(entry.getState() == edited);
    EXPECT_FALSE(entry.undoMutation());
    entry.redo();
    entry.setValue("post.toe", 0.5F);
    EXPECT_TRUE(entry.undoMutation());
    EXPECT_TRUE(entry.getState() == edited);
    entry.redo();
    EXPECT_TRUE(entry.getState() == mutated);
    entry.redo();
    EXPECT_EQ(entry.getBaseValues()["post.toe"], 0.5F);
}

TEST(UndoHistory, UndoMutationDoesNotRevertAReplacedPreset) {
    SetListEntry entry(loadPreset("orbit"));
    entry.mutate(1);
    const EditedPreset mutated = entry.getState();
    entry.replacePreset(makePresetWith("colour.palette=#123"));
    EXPECT_FALSE(entry.undoMutation());
    EXPECT_TRUE(entry.undo());
    EXPECT_TRUE(entry.getState() == mutated);
}

TEST(UndoHistory, LimitsEditsAndMutationsSeparatelyAndKeepsTheUnmutatedValues) {
    constexpr std::size_t kLimit = SetListEntry::kMaxUndoCount;
    const PresetPtr preset = loadPreset("orbit");
    SetListEntry entry(preset);
    for (std::uint32_t seed = 0; seed < kLimit + 20; ++seed) entry.mutate(seed);
    for (std::size_t step = 0; step < kLimit + 20; ++step) {
        entry.setValue("motion.drag", static_cast<float>(step));
        entry.closeUndoStep();
    }
    std::size_t stepCount = 0;
    for (SetListEntry copy = entry; copy.undo();) ++stepCount;
    EXPECT_EQ(stepCount, 2 * kLimit);
    std::size_t mutationCount = 0;
    while (entry.undoMutation()) ++mutationCount;
    EXPECT_EQ(mutationCount, kLimit);
    EXPECT_TRUE(entry.getBaseValues() == preset->values);
}

}  // namespace
}  // namespace orbitone
