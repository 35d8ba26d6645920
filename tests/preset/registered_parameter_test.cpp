#include <gmock/gmock.h>

#include "preset/preset_diff.hpp"
#include "preset/preset_text.hpp"
#include "preset/preset_writer.hpp"
#include "support/presets.hpp"

namespace orbitone {
namespace {

using testing::HasSubstr;

TEST(RegisteredParameter, IsParsedRoutedComparedMergedAndWritten) {
    const std::string text =
        "version = 1\nshader.lift = 7\nshader.mode = 'wave'\nshader.caption = 'hi'\n"
        "route = [{ from = 'bass', to = 'shader.lift', amount = 3 }]\n";
    const PresetPtr earlier = makePresetWith("motion.drag=3");
    EXPECT_THAT(captureInputError([&] { parsePreset({.text = text}); }), HasSubstr("unknown key"));

    const ParameterId lift =
        registerParameter(descriptors::defineNumber({"shader.lift", "Lift"}, 2, {-20, 20}, "", "")).id;
    const ParameterId mode =
        registerParameter(descriptors::defineChoice({"shader.mode", "Mode"}, "flat wave", "")).id;
    const ParameterId caption =
        registerParameter(descriptors::defineText({"shader.caption", "Caption"}, "", "")).id;

    const PresetPtr preset = parsePreset({.text = text});
    EXPECT_EQ(preset->values[lift], 7);
    EXPECT_EQ(preset->values[mode], 1);
    EXPECT_EQ(preset->getText(caption), "hi");
    EXPECT_TRUE(preset->isRouted(lift));
    EXPECT_EQ(earlier->values[lift], 2);
    EXPECT_THAT(captureInputError([] { makePresetWith("shader.lift=21"); }), HasSubstr("-20 to 20"));

    const PresetPtr edited =
        applyPresetEdits(*earlier, earlier->values, std::array<std::string, 1>{"shader.lift=-4"});
    EXPECT_EQ(formatParameterNames(diffPresets(*earlier, *edited)), "shader.lift");
    EXPECT_EQ(mergeParameters(*earlier, *preset, {lift})->values[lift], 7);

    const std::string written = serializePreset(*preset, preset->values, std::nullopt);
    EXPECT_THAT(written, HasSubstr("[shader]\nlift = 7\nmode = \"wave\"\ncaption = \"hi\"\n"));
    EXPECT_EQ(formatParameterNames(diffPresets(*parsePreset({.text = written}), *preset)), "");
    EXPECT_EQ(editPresetText({.text = "version = 1\nmotion.drag = 3\n"}, *edited),
              "version = 1\nmotion.drag = 3\n\n[shader]\nlift = -4\n");
}

}  // namespace
}  // namespace orbitone
