#include "live/quality_controller.hpp"

#include "gpu/headless_context.hpp"
#include "support/scene_fixture.hpp"

namespace orbitone {
namespace {

class QualityControllerTest : public testing::Test {
protected:
    static constexpr Size kWindowSize{64, 32};

    void runLateFrames(QualityController& quality, QualityController::ActiveOutputs outputs = {}) {
        for (int frame = 0; frame < 400; ++frame) {
            quality.addFrameTime(200ms, 60, outputs);
            quality.prepareFrame(kWindowSize, outputs.isRecording);
            quality.updateStatus();
        }
    }

    gl::HeadlessContext context;
    ShowRunner runner{{.particleCount = 16, .size = kWindowSize}, {makePlainPreset("one")}};
};

TEST_F(QualityControllerTest, FollowsTheWindowUnlessMinimisedRecordingOrFixed) {
    QualityController quality(runner, std::nullopt, 0);
    quality.prepareFrame(Size{32, 32}, false);
    EXPECT_EQ(runner.getSize(), (Size{32, 32}));
    quality.prepareFrame(std::nullopt, false);
    quality.prepareFrame(kWindowSize, true);
    EXPECT_EQ(runner.getSize(), (Size{32, 32}));
    quality.setFixedSize(Size{16, 8});
    quality.prepareFrame(kWindowSize, false);
    EXPECT_EQ(runner.getSize(), (Size{16, 8}));
}

TEST_F(QualityControllerTest, ReducesTheResolutionAndRestoresItForARecording) {
    QualityController quality(runner, std::nullopt, 60);
    runLateFrames(quality);
    EXPECT_LT(runner.getSize().width, kWindowSize.width);
    EXPECT_NE(quality.getStatus(), "");
    EXPECT_GT(quality.getReducedFrameCount(), 0);
    quality.prepareRecording(kWindowSize);
    EXPECT_EQ(runner.getSize(), kWindowSize);
}

TEST_F(QualityControllerTest, ATargetRateOfZeroDisablesItUntilToggled) {
    QualityController quality(runner, std::nullopt, 0);
    runLateFrames(quality);
    EXPECT_EQ(quality.getReducedFrameCount(), 0);
    quality.toggleAdaptiveQuality();
    runLateFrames(quality);
    EXPECT_LT(runner.getQualityScale().drawnFraction, 1);
}

}  // namespace
}  // namespace orbitone
