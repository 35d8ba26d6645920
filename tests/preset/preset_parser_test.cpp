#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "support/corruption.hpp"
#include "support/files.hpp"
#include "support/presets.hpp"

namespace orbitone {
namespace {

using testing::AllOf;
using testing::HasSubstr;

PresetPtr parseText(const std::string& text) { return parsePreset({.text = text, .name = "mine"}); }
std::string captureParseError(const std::string& text) {
    return captureInputError([&] { parseText(text); });
}

TEST(PresetParser, ErrorsNameTheLine) {
    EXPECT_THAT(captureParseError("version = 1\n[motion]\ndarg = 3"),
                AllOf(HasSubstr("mine:3"), HasSubstr("motion.drag")));
    EXPECT_THAT(captureParseError("version = 1\nmotion.drag = nan"),
                AllOf(HasSubstr("mine:2"), HasSubstr("nan")));
    EXPECT_THAT(captureParseError("version = 1\n\nmotion.drag = -1"),
                AllOf(HasSubstr("mine:3"), HasSubstr("range")));
    EXPECT_THAT(captureParseError("version = 1\nmotion.drag = 1,5"), HasSubstr("decimal point"));
    EXPECT_THAT(captureParseError("version = 1\nwalls.mode = 'bonce'"), HasSubstr("bounce"));
    EXPECT_THAT(captureParseError("version = 1\n[[route]]\nfrom = 'kik'\nto = 'camera.fov'"),
                AllOf(HasSubstr("mine:3"), HasSubstr("kick")));
    EXPECT_THAT(captureParseError("version = 2\nnew = 1"), HasSubstr("version = 1"));
    EXPECT_THAT(captureParseError(""), HasSubstr("version = 1"));
    EXPECT_THAT(captureParseError("version = 1\nsafety.flash_limit = false"), HasSubstr("flash limiter"));
}

TEST(PresetParser, AcceptsBomCrlfMixedCaseAndDecimalComma) {
    const ParameterValues expected = parseText("version = 1\n[walls]\nmode = 'wrap'\nsize = 1.5\n")->values;
    EXPECT_TRUE(parseText("\xEF\xBB\xBFVersion = 1\r\n[Walls]\r\nMode = 'Wrap'\r\nSIZE = 1.5\r\n")->values ==
                expected);
    EXPECT_TRUE(makePresetWith("", {"Walls.Mode=WRAP", "walls.size=1,5"})->values == expected);
}

TEST(PresetParser, RejectsInputBeyondLimits) {
    EXPECT_THAT(captureParseError("version = 1\na = " + std::string(1900, '[')), HasSubstr("mine:2"));
    EXPECT_THAT(captureParseError("version = 1\n" + std::string(5000, 'a') + " = 1"), HasSubstr("longer"));
    std::string nineAttractors = "version = 1\n";
    for (int count = 0; count < 9; ++count) nineAttractors += "[[attractor]]\nx = 1\n";
    EXPECT_THAT(captureParseError(nineAttractors), HasSubstr("limit"));
}

RC_GTEST_PROP(PresetParser, CorruptFileIsRejectedOrHasValuesInRange, ()) {
    const std::string text = corruptBytes(readFileContents(ORBITONE_SOURCE_DIR "/presets/orbit.toml"));
    try {
        const PresetPtr preset = parseText(text);
        for (const Parameter& parameter : getParameters())
            RC_ASSERT(clampToRange(parameter.descriptor, preset->values[parameter.id]) ==
                      preset->values[parameter.id]);
    } catch (const InputError& error) {
        RC_ASSERT(std::string(error.what()).starts_with("mine:"));
    }
}

TEST(PresetParser, AcceptsTheDocumentedExamples) {
    const std::string page = readFileContents(ORBITONE_SOURCE_DIR "/docs/presets.md");
    int exampleCount = 0;
    for (std::size_t offset = 0; (offset = page.find("```toml\n", offset)) != std::string::npos;
         ++exampleCount) {
        offset += 8;
        const std::string text = page.substr(offset, page.find("```", offset) - offset);
        EXPECT_EQ(captureParseError(text.starts_with("version") ? text : "version = 1\n" + text),
                  "(accepted)");
    }
    EXPECT_GE(exampleCount, 3);
}

}  // namespace
}  // namespace orbitone
