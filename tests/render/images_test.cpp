#include "support/engine_fixture.hpp"
#include "support/files.hpp"

namespace orbitone {
namespace {

using Images = TemporaryDirectoryTest;

TEST_F(Images, KeepColorsAndOrientationAsShapeAndSprite) {
    writeTwoColourPng(directory / "logo.png");
    const std::string path = (directory / "logo.png").string();
    const auto expectRedThenBlue = [](const PresetPtr& preset, int particleCount) {
        EngineFixture fixture({preset}, {.particleCount = particleCount, .size = EngineFixture::kSize});
        const CapturedFrame image = fixture.runTicks(1).captureFrame();
        EXPECT_GT(image.at({65, 45}).r, image.at({65, 45}).b + 0.3);
        EXPECT_GT(image.at({95, 45}).b, image.at({95, 45}).r + 0.3);
    };
    expectRedThenBlue(makePresetWith(kPlainSettings + "shape.kind=image emit.from=shape colour.from=image",
                                     {"shape.image=" + path}),
                      50000);
    expectRedThenBlue(
        makePresetWith(
            kPlainSettings + "emit.from=point body.kind=sprite body.scale=30 camera.distance=7 camera.fov=17",
            {"body.image=" + path}),
        1);
}

}  // namespace
}  // namespace orbitone
