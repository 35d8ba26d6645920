
#include "preset/preset_library.hpp"
#include "take/take_fixture.hpp"

namespace orbitone {
namespace {

TEST_F(TakeTest, Version1IgnoresRequiredGltfExtensions) {
    const std::string model = readFileContents(ORBITONE_SOURCE_DIR "/tests/support/data/box_figure.gltf");
    Preset preset = *makePlainPreset();
    preset.texts["body.model"] = "a.gltf";
    preset.files["body.model"] =
        std::make_shared<std::string>(R"({"extensionsRequired":["KHR_materials_sheen"],)" + model.substr(1));
    std::string bytes = encodeTake(makeHeader({std::make_shared<Preset>(preset)}), {makeStep(1)});
    writeTake(bytes);
    EXPECT_THROW(summarizeTake(path, {}), InputError);
    writeTake(bytes.replace(8, 1, "\1"));
    EXPECT_TRUE(summarizeTake(path, {}).header.setList.at(0)->mesh);
}

TEST_F(TakeTest, Version1FixturesLoad) {
    const TakeSummary take = summarizeTake(kFixtures / "version1.take", {});
    EXPECT_EQ(take.duration, 3s);
    EXPECT_FALSE(take.isTruncated);
    EXPECT_THAT(take.unknownNames, testing::IsEmpty());
    const PresetPtr preset = loadPreset((kFixtures / "version1.toml").string(), {});
    EXPECT_TRUE(take.header.setList.at(0)->values == preset->values);
    EXPECT_EQ(*take.header.setList[0]->files.at("shape.image"), *preset->files.at("shape.image"));
}

TEST_F(TakeTest, Version2FixtureLoads) {
    const TakeSummary take = summarizeTake(kFixtures / "version2.take", {});
    EXPECT_FALSE(take.isTruncated);
    EXPECT_THAT(take.unknownNames, testing::IsEmpty());
    ASSERT_EQ(take.playedPresets.size(), 2U);
    EXPECT_EQ(take.playedPresets[1]->name, "galaxy");
    SetListEntry entry = take.header.snapshot->scene.getLayer().getEntries()[0];
    EXPECT_TRUE(entry.undoMutation());
    EXPECT_FALSE(entry.canUndo());
    std::size_t texelCount = 0;
    for (StripReader strips(kFixtures / "version2.take"); const auto strip = strips.readNext();)
        texelCount += strip->size.getArea();
    EXPECT_EQ(texelCount, 3U * 400 + 32 * 18);
}

TEST_F(TakeTest, OnlyTheEventsOfAVersion1TakeAreMarked) {
    for (const bool isVersion1 : {true, false}) {
        writeTake(isVersion1 ? readFileContents(kFixtures / "version1.take") : encodeSampleTake());
        std::set<bool> marks;
        for (const TakeStep& step : readSteps()) {
            for (const TakeTick& tick : step.ticks) {
                for (const SceneEvent& event : tick.input.events) marks.insert(event.isVersion1);
            }
        }
        EXPECT_THAT(marks, testing::ElementsAre(isVersion1));
    }
}

}  // namespace
}  // namespace orbitone
