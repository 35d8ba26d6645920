#include "cli/command_line.hpp"

#include <gmock/gmock.h>

#include "cli/option_parsers.hpp"
#include "core/error.hpp"

namespace orbitone {
namespace {

using testing::ElementsAre;

CommandOptions parseArguments(std::vector<const char*> arguments) {
    arguments.insert(arguments.begin(), "orbitone");
    return parseCommandLine(static_cast<int>(arguments.size()), arguments.data()).value().options;
}

TEST(CommandLine, PresetsAndOptionsInterleaveAndLastValueWins) {
    const auto options = std::get<LiveOptions>(
        parseArguments({"a", "--set", "x=1,5", "b", "--size", "1x1", "--size=640x360", "--set", "y=2"}));
    EXPECT_THAT(options.run.presets, ElementsAre("a", "b"));
    EXPECT_THAT(options.run.overrides, ElementsAre("x=1,5", "y=2"));
    EXPECT_EQ(options.run.size, (Size{640, 360}));
    EXPECT_TRUE(options.hasPanel);
}

TEST(CommandLine, EachCommandFillsItsOwnOptions) {
    const auto live =
        std::get<LiveOptions>(parseArguments({"live", "--no-panel", "--record", "a", "--governor", "off"}));
    EXPECT_FALSE(live.hasPanel);
    EXPECT_EQ(live.recordPath, "a");
    EXPECT_EQ(live.adaptiveQualityRate, 0);

    const auto render = std::get<RenderOptions>(parseArguments(
        {"render", "--out", "a", "--out", "b", "--renderer", "splat", "--depth", "16", "--start", "1:30"}));
    EXPECT_THAT(render.outputPaths, ElementsAre("b"));
    EXPECT_EQ(render.run.renderer, RendererChoice::Splat);
    EXPECT_TRUE(render.output.pixelFormat.is16Bit);
    EXPECT_EQ(render.start, 90s);

    EXPECT_EQ(std::get<BenchOptions>(parseArguments({"bench"})).frameCount, 300);
    EXPECT_THAT(std::get<AnalyzeOptions>(parseArguments({"analyze", "a b.wav", "c.wav", "--out", "d"})).files,
                ElementsAre("a b.wav", "c.wav"));
    EXPECT_EQ(std::get<CompletionOptions>(parseArguments({"completion", "fish"})).shell, Shell::Fish);
}

TEST(CommandLine, OptionOfAnotherCommandIsRejected) {
    EXPECT_THROW(parseArguments({"--record", "a", "render", "--out", "b"}), InputError);
    EXPECT_THROW(parseArguments({"render", "--out", "b", "--fullscreen"}), InputError);
    EXPECT_THROW(parseArguments({"bench", "--fps", "30"}), InputError);
}

TEST(CommandLine, RangeBoundsAreOptional) {
    EXPECT_EQ(parseRange("5:"), (FrameRange{.first = 5}));
    EXPECT_EQ(parseRange(":5"), (FrameRange{0, 5}));
}

}  // namespace
}  // namespace orbitone
