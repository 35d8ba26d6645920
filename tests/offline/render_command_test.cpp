#include "offline/render_command.hpp"

#include <gmock/gmock.h>

#include "core/error.hpp"
#include "support/files.hpp"
#include "video/output/video_probe.hpp"

namespace orbitone {
namespace {

class RenderCommandTest : public TemporaryDirectoryTest {
protected:
    RenderCommandTest() { std::ofstream(directory / "empty.toml") << "version = 1\n"; }

    /// Renders three frames to each of `outputNames`.
    void renderTo(const std::vector<std::string>& outputNames) const {
        RenderOptions options{.run = {.presets = {directory / "empty.toml"},
                                      .particleCount = 500,
                                      .size = Size{32, 32},
                                      .overwrite = true},
                              .output = {.rate = FrameRate{10}, .duration = 0.3s}};
        for (const std::string& name : outputNames) options.outputPaths.push_back(directory / name);
        runRender(options);
    }
};

TEST_F(RenderCommandTest, SimultaneousOutputsMatchASingleOutputAndFailIndependently) {
    // A file in place of the staging directory makes replacing this sequence fail.
    std::filesystem::create_directory(directory / "old");
    std::ofstream(directory / "old/frame_000000.png") << "old";
    std::ofstream(directory / "old/orbitone-partial") << "file";
    renderTo({"expected"});
    EXPECT_THAT([&] { renderTo({"old", "frames", "a.mp4"}); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("1 of 3 outputs failed")));

    EXPECT_EQ(readFileContents(directory / "old/frame_000000.png"), "old");
    ASSERT_THAT(listFileNames(directory / "frames"), testing::SizeIs(5));
    for (const std::string& name : listFileNames(directory / "expected"))
        EXPECT_TRUE(readFileContents(directory / "frames" / name) ==
                    readFileContents(directory / "expected" / name))
            << name;
    EXPECT_EQ(probeVideo(directory / "a.mp4").value().frameCount, 3);
}

}  // namespace
}  // namespace orbitone
