#include <glm/gtc/color_space.hpp>

#include "preset/preset_library.hpp"
#include "support/engine_fixture.hpp"

namespace orbitone {
namespace {

/// The maximum number of opposing pairs of changes of at least `threshold` in any 60 frames, as in
/// WCAG 2.3.1.
int countMaxFlashesPerSecond(const std::vector<float>& values, float threshold) {
    std::vector<int> transitions;
    float extremum = 0;
    float direction = -1;
    for (int frame = 0; frame < std::ssize(values); ++frame) {
        const float reversal = direction * (extremum - values[frame]);
        if (reversal >= threshold) {
            transitions.push_back(frame);
            direction = -direction;
        }
        if (reversal >= threshold || reversal < 0) extremum = values[frame];
    }
    std::ptrdiff_t maxCount = 0;
    for (auto first = transitions.begin(); first != transitions.end(); ++first)
        maxCount = std::max(maxCount, std::lower_bound(first, transitions.end(), *first + 60) - first);
    return static_cast<int>(maxCount / 2);
}

/// The maximum luminance or red flash count at the center of the frame, while an LFO modulates the exposure.
int countStrobeFlashes(const std::string& settings) {
    EngineFixture fixture(
        "emit.life_max=0 emit.from=box emit.size=2 emit.depth=0 colour.palette=#fff render.exposure=0.5 "
        "route1.from=lfo1 "
        "route1.to=render.exposure route1.amount=5 lfo1.wave=square lfo1.rate=12 " +
            settings,
        30000, {128, 72});
    std::vector<float> luminances;
    std::vector<float> reds;
    for (int frame = 0; frame < 150; ++frame) {
        const CapturedFrame image = fixture.runTicks(1).captureFrame();
        glm::vec3 mean{};
        for (int pixelIndex = 0; pixelIndex < 16 * 12; ++pixelIndex)
            mean +=
                glm::convertSRGBToLinear(glm::vec3(image.at({56 + pixelIndex % 16, 30 + pixelIndex / 16}))) /
                (16.0F * 12);
        luminances.push_back(glm::dot(mean, {0.2126F, 0.7152F, 0.0722F}));
        reds.push_back(std::max(mean.r - mean.g - mean.b, 0.0F));
    }
    return std::max(countMaxFlashesPerSecond(luminances, 0.1F), countMaxFlashesPerSecond(reds, 20.0F / 320));
}

TEST(FlashLimiter, LimitsStrobesToThreeFlashesPerSecond) {
    for (const std::string strobe :
         {"", "lfo1.wave=sine lfo1.rate=5", "lfo1.rate=30 lfo1.phase=90",
          "lfo1.wave=saw lfo1.rate=7 post.bloom=1", "colour.palette=#f00 render.exposure=3 route1.amount=0.5",
          "emit.size=0.3 render.exposure=0.02"}) {
        EXPECT_GE(countStrobeFlashes(strobe + " safety.flash_limit=false"), 4) << strobe;
        EXPECT_THAT(countStrobeFlashes(strobe), testing::AllOf(testing::Le(3), testing::Ge(2))) << strobe;
    }
}

/// The limiter's output colors for two seconds of a full-frame alternation at 12 Hz.
std::vector<glm::vec3> limitAlternation(glm::vec3 first, glm::vec3 second) {
    ensureGlContext();
    const gl::VertexArray emptyVertexArray;
    glBindVertexArray(emptyVertexArray.getId());
    FlashLimiter limiter({64, 36}, GL_RGBA8);
    std::vector<glm::vec3> output;
    for (int frame = 0; frame < 120; ++frame) {
        const glm::vec3 color = (frame * 24 / 60 % 2 == 0 ? first : second) / 255.0F;
        gl::beginPass(limiter.getInputTarget());
        glClearColor(color.r, color.g, color.b, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        const gl::RenderTarget& target = limiter.apply({.deltaTime = kTickDuration});
        output.emplace_back(255.0F * readTexels(target.texture, target.size)[target.size.getArea() / 2 + 32]);
    }
    return output;
}

TEST(FlashLimiter, LimitsChromaticityAlternationWithSaturatedRed) {
    const auto countFlashes = [](glm::vec3 first, glm::vec3 second) {
        std::vector<float> positions;  // 0 at `first` and 1 at `second`
        for (const glm::vec3 color : limitAlternation(first, second))
            positions.push_back(glm::distance(color, first) / glm::distance(second, first));
        return countMaxFlashesPerSecond(positions, 0.5F);
    };
    EXPECT_LE(countFlashes({52, 0, 0}, {0, 0, 31}), 3);
    EXPECT_LE(countFlashes({0, 30, 0}, {55, 0, 0}), 3);
    EXPECT_LE(countFlashes({40, 0, 0}, {0, 0, 0}), 3);
    EXPECT_LE(countFlashes({30, 30, 30}, {60, 5, 5}), 3);
    EXPECT_LE(countFlashes({70, 30, 0}, {20, 20, 70}), 3);
    // In the first pair neither is a saturated red, and in the second the chromaticities are close.
    EXPECT_EQ(countFlashes({0, 40, 0}, {0, 0, 40}), 12);
    EXPECT_EQ(countFlashes({52, 0, 0}, {52, 25, 0}), 12);
}

TEST(FlashLimiter, NeverDelaysABlackoutAndStillLimitsOneThatIsToggled) {
    EngineFixture fixture("emit.life_max=0 emit.from=box emit.size=2 colour.palette=#fff render.exposure=8",
                          30000, {128, 72});
    std::vector<float> luminances;
    for (int frame = 0; frame < 150; ++frame) {
        const bool isBlackout = frame % 6 >= 3;
        fixture.tick({.events = {SetSwitch{SceneSwitch::Blackout, isBlackout}}});
        luminances.push_back(glm::convertSRGBToLinear(glm::vec3(fixture.captureFrame().at({64, 36}))).g);
        ASSERT_FALSE(isBlackout && luminances.back() > 0) << frame;
    }
    EXPECT_EQ(countMaxFlashesPerSecond(luminances, 0.1F), 3);
}

TEST(FlashLimiter, IsInactiveForMotionAndATypicalBeat) {
    EngineFixture fixture({loadPreset("orbit")}, {.particleCount = 30000, .size = {256, 144}});
    while (fixture.tickCount < 150) {
        fixture.tick({makeBeatSignals(fixture.tickCount)});
        fixture.engine.render(fixture.tickCount * kTickDuration);
        ASSERT_FALSE(fixture.engine.isLimiting()) << fixture.tickCount;
    }
}

}  // namespace
}  // namespace orbitone
