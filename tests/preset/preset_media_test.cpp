#include <gmock/gmock.h>

#include "assets/asset_cache.hpp"
#include "preset/preset_diff.hpp"
#include "preset/preset_library.hpp"
#include "support/files.hpp"
#include "support/gltf_builder.hpp"
#include "support/presets.hpp"

namespace orbitone {
namespace {

using testing::HasSubstr;

using PresetMedia = TemporaryDirectoryTest;

TEST_F(PresetMedia, PathsAreRelativeToThePreset) {
    writeTwoColourPng(directory / "logo.png");
    std::ofstream(directory / "look.toml")
        << "version = 1\nshape.image = 'logo.png'\nbody.image = './logo.png'";
    const PresetPtr preset = loadPreset(directory / "look.toml");
    EXPECT_TRUE(preset->imagePoints && preset->sprite);
}

TEST_F(PresetMedia, ErrorsNameTheFileAndTheCause) {
    const auto captureLoadError = [&](const std::string& key, const std::string& name,
                                      const std::string& bytes) {
        if (!bytes.empty()) std::ofstream(directory / name) << bytes;
        std::string message =
            captureInputError([&] { makePresetWith("", {key + "=" + (directory / name).string()}); });
        EXPECT_THAT(message, HasSubstr(name));
        return message;
    };
    writeTwoColourPng(directory / "logo.png");
    const std::string png = readFileContents(directory / "logo.png");
    std::string huge = png;
    huge[18] = huge[22] = 0x30;
    EXPECT_THAT(captureLoadError("shape.image", "missing.png", ""), HasSubstr("No such file"));
    EXPECT_THAT(captureLoadError("body.image", "cut.png", png.substr(0, 50)), HasSubstr("not a readable"));
    EXPECT_THAT(captureLoadError("shape.image", "huge.png", huge), HasSubstr("limit"));
    EXPECT_THAT(captureLoadError("body.model", "text.glb", "hello"), HasSubstr("not a readable glTF"));
    EXPECT_THAT(captureLoadError("body.model", "deep.gltf", std::string(100000, '[')), HasSubstr("nested"));
    EXPECT_THAT(
        captureLoadError("body.model", "out.gltf",
                         R"({"asset":{"version":"2.0"},"buffers":[{"uri":"../other.bin","byteLength":4}]})"),
        HasSubstr("outside"));
}

void writeTriangleModel(const std::filesystem::path& path, float height) {
    GltfBuilder model;
    model.addElement("primitives", formatText(R"({{"attributes":{{"POSITION":{}}}}})",
                                              model.addFloats(3, {0, 0, 0, 1, 0, 0, 0, height, 0})));
    std::ofstream(path) << model.buildGlb();
}

TEST_F(PresetMedia, EditsMergesAndOtherPresetsShareOneDecodedCopy) {
    const auto loadWithMedia = [&](const std::string& stem) {
        writeTriangleModel(directory / (stem + ".glb"), 1);
        writeTwoColourPng(directory / (stem + ".png"));
        const std::string path = directory / stem;
        return makePresetWith("", {"body.model=" + path + ".glb", "shape.image=" + path + ".png",
                                   "body.image=" + path + ".png"});
    };
    const std::size_t initialCount = getAssetDecodeCount();
    std::vector<PresetPtr> presets{loadWithMedia("first"), loadWithMedia("copy")};
    for (int edit = 0; edit < 12; ++edit) {
        const std::array changes{formatText("colour.palette=#{:03x}", edit),
                                 "body.model=" + (directory / "first.glb").string()};
        presets.push_back(applyPresetEdits(*presets.back(), presets.back()->values,
                                           std::span(changes).first(1 + edit % 2)));
    }
    presets.push_back(
        mergeParameters(*makePresetWith(""), *presets.back(), {"body.model", "shape.image", "body.image"}));
    // A take or an autosave has its own copy of the bytes.
    PresetFiles stored;
    for (const auto& [key, bytes] : presets[0]->files) stored[key] = std::make_shared<std::string>(*bytes);
    presets.push_back(parsePreset(
        {.text = "version = 1\nbody.model = 'a'\nshape.image = 'b'\nbody.image = 'c'", .files = stored}));

    EXPECT_EQ(getAssetDecodeCount() - initialCount, 3U);
    ASSERT_TRUE(presets[0]->mesh && presets[0]->sprite && presets[0]->imagePoints);
    for (const PresetPtr& preset : presets) {
        EXPECT_EQ(preset->mesh, presets[0]->mesh);
        EXPECT_EQ(preset->sprite, presets[0]->sprite);
        EXPECT_EQ(preset->imagePoints, presets[0]->imagePoints);
        EXPECT_TRUE(preset->files == presets[0]->files);  // compares pointers
    }
    const std::array<std::weak_ptr<const void>, 4> references{
        presets[0]->mesh, presets[0]->sprite, presets[0]->imagePoints, presets[0]->files.at("body.model")};
    presets.clear();
    for (const auto& reference : references) EXPECT_TRUE(reference.expired());
}

TEST_F(PresetMedia, ChangedFileOrClipIsDecodedAgain) {
    const std::string assignment = "body.model=" + (directory / "model.glb").string();
    writeTriangleModel(directory / "model.glb", 1);
    const PresetPtr original = makePresetWith("", {assignment});
    EXPECT_NE(makePresetWith("body.clip=run", {assignment})->mesh, original->mesh);
    writeTriangleModel(directory / "model.glb", 2);
    EXPECT_NE(makePresetWith("", {assignment})->mesh->positions, original->mesh->positions);
}

}  // namespace
}  // namespace orbitone
