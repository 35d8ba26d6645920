#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "assets/foreground.hpp"
#include "assets/image_points.hpp"
#include "core/hash.hpp"
#include "support/input_error.hpp"
#include "test_images.hpp"

namespace orbitone {
namespace {

using testing::HasSubstr;

/// The particle density on the pixels that have `colour` in `original`, over the mean density.
float measureDensity(const Image& image, const Image& original, Pixel colour) {
    const Foreground foreground(image);
    double total = 0;
    double matching = 0;
    for (std::size_t index = 0; index < image.pixels.size(); ++index) {
        total += foreground.getWeight(index);
        if (original.pixels[index] == colour) matching += foreground.getWeight(index);
    }
    return matching / total * image.pixels.size() / std::ranges::count(original.pixels, colour);
}

float measureDensity(const Image& image, Pixel colour) { return measureDensity(image, image, colour); }

TEST(ImagePoints, SampleEveryForegroundColourAndNoBackground) {
    for (const char* name : {"logo_cream.png", "logo_red.png", "black_and_red_on_transparent.png"}) {
        const Image image = decodeImage(readFixture(name), name);
        const auto points = loadImagePoints(makeAssetSource(readFixture(name)));
        const glm::vec2 centre = glm::vec2(image.size.width, image.size.height) / 2.0F;
        int letterCount = 0;
        int backgroundCount = 0;
        for (std::size_t index = 0; index < 1000; ++index) {
            const glm::vec4 point = points->points[index];
            const glm::ivec2 position = glm::vec2(point.x, -point.y) / point.w + centre;
            const Pixel pixel = image.pixels.at(position.y * image.size.width + position.x);
            backgroundCount += pixel == image.pixels.front() ? 1 : 0;
            letterCount += position.x < 0.55 * image.size.width && point.z == 0xFFFFFF ? 1 : 0;
        }
        EXPECT_EQ(backgroundCount, 0) << name;
        EXPECT_THAT(letterCount, testing::AllOf(testing::Gt(400), testing::Lt(800))) << name;
    }
}

RC_GTEST_PROP(Foreground, IsSeparatedFromAnyPlainBackgroundDespiteJpegNoise, ()) {
    const auto generateLevel = [] { return *rc::gen::resize(100, rc::gen::inRange(0, 256)); };
    const Pixel background(generateLevel(), generateLevel(), generateLevel(), 255);
    const Pixel logoColour(generateLevel(), generateLevel(), generateLevel(), 255);
    RC_PRE(glm::distance(glm::vec3(logoColour), glm::vec3(background)) > 100);
    const int left = *rc::gen::element(0, 21);  // 0 touches three borders
    const Image original = drawRectangles(
        background, {{left, left / 2, left + 19, 64 - left / 2, logoColour}, {left, 24, 70, 38, logoColour}});
    const Image image =
        *rc::gen::arbitrary<bool>() ? decodeImage(encodeJpeg(original, 75), "jpeg") : original;
    // JPEG's chroma subsampling widens the logo by a pixel.
    const Image widened =
        drawRectangles(background, {{left * 9 / 10, left * 2 / 5, left + 21, 64 - left * 2 / 5, logoColour},
                                    {left, 22, 72, 40, logoColour}});
    RC_ASSERT(measureDensity(image, original, logoColour) > 20 * measureDensity(image, widened, background));
}

TEST(Foreground, IncludesDarkAndPaleColoursBesideBrightOnes) {
    for (const Pixel background : {kWhite, kTransparent, Pixel(30, 120, 60, 255)}) {
        for (const Pixel logoColour :
             {kBlack, Pixel(0, 0, 90, 255), Pixel(70, 70, 70, 255), Pixel(255, 240, 190, 255)}) {
            const Image image =
                drawRectangles(background, {{10, 10, 40, 50, logoColour}, {40, 20, 70, 40, kRed}});
            EXPECT_GT(measureDensity(image, logoColour), 0.3 * measureDensity(image, kRed));
            EXPECT_GT(measureDensity(image, kRed), 0.3 * measureDensity(image, logoColour));
            EXPECT_EQ(measureDensity(image, background), 0);
        }
    }
}

TEST(Foreground, ExcludesBlackRegionsEnclosedByAColour) {
    for (const Pixel background : {kWhite, kTransparent}) {
        const Image image = drawRectangles(background, {{10, 10, 80, 54, kRed}, {30, 20, 60, 44, kBlack}});
        EXPECT_LT(measureDensity(image, kBlack), 0.05 * measureDensity(image, kRed));
    }
}

TEST(Foreground, CoversAnImageWithoutBackgroundAndRejectsABlackImage) {
    EXPECT_FLOAT_EQ(measureDensity(drawRectangles(kRed, {}), kRed), 1);
    EXPECT_NEAR(measureDensity(drawRectangles(kRed, {{48, 0, 96, 64, {0, 0, 220, 255}}}), kRed), 1, 1e-4);
    EXPECT_THAT(
        captureInputError([] { loadImagePoints(makeAssetSource(encodePng(drawRectangles(kBlack, {})))); }),
        HasSubstr("is blank"));
}

TEST(Foreground, WeightsPhotographsByBrightnessOnAnyBackground) {
    for (const int margin : {0, 8}) {
        for (const Pixel background : {kBlack, kWhite, kTransparent}) {
            Image image = drawRectangles(background, {});
            for (int row = margin; row < kImageSize.height - margin; ++row) {
                for (int column = margin; column < kImageSize.width - margin; ++column) {
                    const auto level = 2 * column + static_cast<int>(hash(row * 100 + column) % 16);
                    image.pixels[row * kImageSize.width + column] = {level, level * 3 / 4, row + level / 2,
                                                                     255};
                }
            }
            const Foreground foreground(image);
            const std::size_t row = 32 * kImageSize.width;
            EXPECT_GT(foreground.getWeight(row + 85), 2.5 * foreground.getWeight(row + 40)) << margin;
            EXPECT_GT(foreground.getWeight(row + 40), 0) << margin;
        }
    }
}

}  // namespace
}  // namespace orbitone
