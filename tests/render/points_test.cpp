#include "preset/preset_library.hpp"
#include "support/engine_fixture.hpp"

namespace orbitone {
namespace {

CapturedFrame renderWith(RendererChoice renderer, const std::string& name) {
    EngineFixture fixture({loadPreset(name)},
                          {.particleCount = 20000, .size = {161, 91}, .renderer = renderer});
    while (fixture.tickCount < 40) fixture.tick({makeBeatSignals(fixture.tickCount)});
    return fixture.captureFrame();
}

TEST(Points, BothRasterizersAgreeWithinQuantizationError) {
    ensureGlContext();
    if (!gl::getCapabilities().hasCompute) GTEST_SKIP() << "this driver has no compute shaders";
    for (const char* name : {"classic", "orbit"}) {
        const CapturedFrame points = renderWith(RendererChoice::Points, name);
        const CapturedFrame splat = renderWith(RendererChoice::Splat, name);
        glm::vec4 sum{};
        for (std::size_t index = 0; index < points.pixels.size(); ++index)
            sum += glm::abs(points.pixels[index] - splat.pixels[index]);
        EXPECT_LT(255 * std::max({sum.r, sum.g, sum.b}), points.pixels.size()) << name;
        EXPECT_LE(points.computeMaxDifference(splat), 20) << name;
        EXPECT_NEAR(splat.computeMeanRadiance().g / points.computeMeanRadiance().g, 1, 0.01) << name;
    }
}

TEST(Points, AMillionParticlesOnOnePixelAreWhite) {
    for (const RendererChoice renderer : {RendererChoice::Auto, RendererChoice::Points}) {
        EngineFixture fixture(
            {makePresetWith(kPlainSettings + "emit.from=point render.soft=false render.exposure=1000")},
            {.particleCount = 1 << 20, .size = {65, 65}, .renderer = renderer});
        const CapturedFrame image = fixture.runTicks(1).captureFrame();
        EXPECT_EQ(image.findLitPixels().size(), 1U);
        EXPECT_GT(glm::dot(image.at({32, 32}), glm::vec4(1, 1, 1, 0)), 2.98);
    }
}

TEST(Points, ExposureDoesNotDependOnCountOrSize) {
    const auto measureRadiance = [](int particleCount, Size size) {
        return EngineFixture(kPlainSettings + "emit.from=box emit.size=0.7 render.exposure=0.1",
                             particleCount, size)
            .runTicks(1)
            .captureFrame()
            .computeMeanRadiance()
            .g;
    };
    const float expected = measureRadiance(40000, {160, 90});
    EXPECT_GT(expected, 0.01);
    EXPECT_NEAR(measureRadiance(400000, {160, 90}) / expected, 1, 0.03);
    EXPECT_NEAR(measureRadiance(40000, {320, 180}) / expected, 1, 0.03);
}

TEST(Points, SoftPointHasSubpixelPosition) {
    EngineFixture fixture(kPlainSettings + "render.exposure=0.00005", 1);
    const float pixel =
        2.6F / fixture.engine.getLayer().getCamera().getFocalLengthPixels(EngineFixture::kSize);
    for (const float shift : {0.0F, 0.2F, 0.4F, 0.6F, 0.8F}) {
        fixture.writePositions({{shift * pixel, 0, 0, 0}});
        const CapturedFrame image = fixture.runTicks(1).captureFrame();
        glm::vec2 moment{};
        for (const glm::vec2 lit : image.findLitPixels(0))
            moment += glm::vec2(lit.x + 0.5F, 1) * image.at(lit).g * image.at(lit).g;
        EXPECT_NEAR(moment.x / moment.y, 80 + shift, 0.07);
    }
}

TEST(Points, StaticSceneIsIdenticalBetweenTicks) {
    EngineFixture fixture(
        kPlainSettings + "emit.from=box camera.distance=2.3 camera.height=0.3 camera.yaw=20", 8192);
    const CapturedFrame onTick = fixture.runTicks(2).captureFrame();
    for (int step = 1; step < 100; ++step)
        ASSERT_EQ(fixture.captureFrame(step / 100.0).computeMaxDifference(onTick), 0) << step;
}

TEST(Points, OddOutputSizeIsCoveredToTheEdges) {
    const CapturedFrame image =
        EngineFixture(kPlainSettings + "emit.from=box emit.size=3 emit.depth=0 render.exposure=15", 100000,
                      {37, 23})
            .runTicks(1)
            .captureFrame();
    const auto [dimmest, brightest] =
        std::ranges::minmax(image.pixels, {}, [](glm::vec4 pixel) { return pixel.g; });
    EXPECT_GT(dimmest.g, 0.7 * brightest.g);
}

TEST(Points, SphereIsUndistortedAndUncroppedAtAnyAspectRatio) {
    for (const Size size : {Size{90, 160}, Size{320, 90}}) {
        const auto lit = EngineFixture(kPlainSettings + "emit.from=sphere emit.size=0.8", 20000, size)
                             .runTicks(1)
                             .captureFrame()
                             .findLitPixels();
        const auto [left, right] = std::ranges::minmax(lit, {}, [](glm::vec2 pixel) { return pixel.x; });
        EXPECT_NEAR(right.x - left.x, 71, 2);
        EXPECT_NEAR(lit.back().y - lit.front().y, 71, 2);
    }
}

TEST(Splat, ClearShaderZeroesTheWholeBuffer) {
    ensureGlContext();
    if (!gl::getCapabilities().hasCompute) GTEST_SKIP() << "this driver has no compute shaders";
    const gl::ScopedWorkarounds workarounds({.useClearBufferSubData = false});
    const std::unique_ptr<PointRasterizer> rasterizer = makeSplatRasterizer();
    for (const Size size : {Size{1, 1}, Size{161, 91}}) {
        rasterizer->resize(size);
        GLint byteCount = 0;
        glGetBufferParameteriv(GL_SHADER_STORAGE_BUFFER, GL_BUFFER_SIZE, &byteCount);
        std::vector<std::uint8_t> bytes(byteCount, 0xff);
        glBufferSubData(GL_SHADER_STORAGE_BUFFER, 0, byteCount, bytes.data());
        rasterizer->clear(size);
        glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
        glGetBufferSubData(GL_SHADER_STORAGE_BUFFER, 0, byteCount, bytes.data());
        EXPECT_EQ(std::ranges::count(bytes, 0), byteCount);
    }
}

}  // namespace
}  // namespace orbitone
