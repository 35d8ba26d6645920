#include "preset/preset_library.hpp"
#include "support/engine_fixture.hpp"

namespace orbitone {
namespace {

float measureBrightness(const CapturedFrame& frame, glm::vec2 from = {0, 0}, glm::vec2 to = {1, 1}) {
    const glm::vec2 size(frame.size.width, frame.size.height);
    const glm::ivec2 begin = from * size;
    const glm::ivec2 end = to * size;
    float sum = 0;
    for (int y = begin.y; y < end.y; ++y) {
        for (int x = begin.x; x < end.x; ++x) sum += glm::dot(frame.at({x, y}), glm::vec4(1, 1, 1, 0));
    }
    return sum / static_cast<float>(3 * (end.x - begin.x) * (end.y - begin.y));
}

EngineFixture& advanceTo(EngineFixture& fixture, int tickCount) {
    while (fixture.tickCount < tickCount) fixture.tick({}, TrailMode::Skip);
    return fixture;
}

TEST(Framing, FullFramePresetsCoverBothEdgesAtAnyAspectRatio) {
    std::vector<PresetPtr> presets;
    for (const char* name : {"cymatics", "rivers", "aurora", "ridges", "scope", "helix", "mandala"})
        presets.push_back(
            loadPreset(name, std::vector<std::string>{"morph.time=0", "morph.wait=none", "post.bloom=0",
                                                      "safety.flash_limit=false"}));
    EngineFixture fixture(presets, {.particleCount = 8192, .size = {128, 36}});
    for (std::size_t index = 0; index < presets.size(); ++index) {
        fixture.tick({.events = {SelectPreset{index}, SceneAction::Reset}}, TrailMode::Skip);
        advanceTo(fixture, fixture.tickCount + 70);
        for (const Size size : {Size{128, 36}, {84, 36}, {36, 64}}) {
            const bool isPortrait = size.getAspectRatio() < 1;
            if (isPortrait && presets[index]->values.getChoice<PortraitMode>() == PortraitMode::Fit) continue;
            fixture.engine.resize(size);
            const CapturedFrame frame = fixture.runTicks(1).captureFrame();
            const glm::vec2 margin = isPortrait ? glm::vec2(1, 0.08F) : glm::vec2(0.08F, 1);
            EXPECT_GT(
                std::min(measureBrightness(frame, {0, 0}, margin), measureBrightness(frame, 1.0F - margin)),
                0.15 * measureBrightness(frame))
                << presets[index]->name << " at " << size.width << "x" << size.height;
        }
    }
}

TEST(Framing, FillAspectHidesTheEdgesAndKeepsTheBrightness) {
    // The emitter is slightly larger than a 16:9 frame.
    const std::string emitter = "emit.life_max=0 emit.from=box emit.size=1.12 emit.width=1.8 emit.depth=0 ";
    EngineFixture fixture(emitter + "camera.fill_aspect=1.8 safety.flash_limit=false", 40000, {64, 36});
    const float expected = measureBrightness(fixture.runTicks(1).captureFrame());
    for (const Size size : {Size{128, 36}, {36, 64}, {36, 36}, {48, 36}}) {
        fixture.engine.resize(size);
        const CapturedFrame frame = fixture.runTicks(1).captureFrame();
        EXPECT_NEAR(measureBrightness(frame, {0, 0}, {0.15, 0.15}) / expected, 1, 0.1)
            << size.getAspectRatio();
    }
    EXPECT_EQ(measureBrightness(EngineFixture(emitter, 4000, {128, 36}).runTicks(1).captureFrame(), {0, 0},
                                {0.15, 1}),
              0)
        << "a preset without the parameter keeps its field of view";
}

TEST(Brightness, OfFactorySpritesIsIndependentOfCountAndQualityScale) {
    for (const char* name : {"snow", "embers", "fountain"}) {
        const PresetPtr preset = loadPreset(name, std::vector<std::string>{"safety.flash_limit=false"});
        EngineFixture lowCount({preset}, {.particleCount = 8000, .size = EngineFixture::kSize});
        const float expected = measureBrightness(advanceTo(lowCount, 20).captureFrame());
        EngineFixture highCount({preset}, {.particleCount = 48000, .size = EngineFixture::kSize});
        EXPECT_NEAR(measureBrightness(advanceTo(highCount, 20).captureFrame()) / expected, 1, 0.15) << name;
        highCount.engine.setQualityScale({.drawnFraction = 0.25F});
        EXPECT_NEAR(measureBrightness(highCount.captureFrame()) / expected, 1, 0.15) << name;
    }
}

}  // namespace
}  // namespace orbitone
