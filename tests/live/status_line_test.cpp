#include "live/status_line.hpp"

#include "core/log.hpp"
#include "support/scene_fixture.hpp"

namespace orbitone {
namespace {

StateSnapshot makePlayingState() {
    StateSnapshot state{.scene = getSceneStatus(SceneState({makePlainPreset("one")}, 1))};
    state.editor.setList.resize(2);
    state.audio.inputStatus = "no input";
    return state;
}

TEST(StatusLine, LogsOnlyTheFieldsAndMacrosThatChanged) {
    StateSnapshot state = makePlayingState();
    StatusLine statusLine;
    statusLine.logChanges(state);
    state.scene.isBlackout = true;
    statusLine.logChanges(state);
    state.scene.layer.baseValues["macro.value"] = 0.75F;
    statusLine.logMacroChanges(state, false);
    statusLine.logChanges(state);
    const std::vector<std::string> lines = getRecentLogLines();
    ASSERT_GE(lines.size(), 4U);
    EXPECT_THAT(
        std::vector(lines.end() - 4, lines.end()),
        testing::ElementsAre("preset 1/2 one", "no input", "blackout on", testing::EndsWith(": 0.75")));
}

TEST(StatusLine, TitleOmitsDefaultsAndEmptyNotices) {
    StateSnapshot state = makePlayingState();
    state.scene.isPaused = true;
    state.signals[Signal::Tempo] = 128;
    state.meters.pushFrameTime(20ms);
    state.output.recordingStatus = "TAKE 0:01";
    EXPECT_EQ(formatWindowTitle(state, {"", "notice"}),
              "Orbitone | preset 1/2 one | no input | paused | 128 BPM | 50 fps | TAKE 0:01 | notice");
}

}  // namespace
}  // namespace orbitone
