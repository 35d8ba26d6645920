#include <gmock/gmock.h>

#include "support/input_error.hpp"
#include "test_images.hpp"

namespace orbitone {
namespace {

using testing::HasSubstr;

Pixel getPixel(const Image& image, double x, double y) {
    return image.pixels.at(static_cast<int>(y * image.size.height) * image.size.width +
                           static_cast<int>(x * image.size.width));
}

TEST(Svg, IsRasterizedUncroppedAt2048PixelsForAnyNominalSize) {
    const std::string circle = R"(<circle cx="500" cy="300" r="200" fill="#0cf"/></svg>)";
    for (const std::string& file :
         {readFixture("logo.svg"), "\xEF\xBB\xBF<?xml version='1.0'?>\r\n<svg>" + circle,
          "<svg width='900000' height='900000' viewBox='300 100 400 400'>" + circle}) {
        const Image image = decodeImage(file, "test");
        EXPECT_EQ(image.size, (Size{2048, 2048})) << file;
        for (const double offset : {0.15, 0.85}) {
            EXPECT_EQ(getPixel(image, offset, 0.5), Pixel(0, 204, 255, 255)) << file;
            EXPECT_EQ(getPixel(image, 0.5, offset), Pixel(0, 204, 255, 255)) << file;
        }
        EXPECT_EQ(image.pixels.front().a, 0) << file;
    }
    EXPECT_THAT(captureInputError([] { decodeImage("<svg <", "bad.svg"); }),
                HasSubstr("bad.svg is not a readable SVG"));
}

using SvgReferences = TemporaryDirectoryTest;

TEST_F(SvgReferences, OnlyDataUrlsAreLoaded) {
    std::ofstream(directory / "private.png") << encodePng(drawRectangles(kRed, {}));
    std::filesystem::current_path(directory);
    const Image image = decodeImage(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 1">
        <image width="1" height="1" href="private.png"/>
        <image x="1" width="1" height="1" href="file:///proc/self/cwd/private.png"/>
        <image x="31" width="1" height="1"
            href="data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAIAAAB7QOjdAAAAD0lEQVR4nGP4z8DA8J8BAAf/Af8Bf4mnAAAAAElFTkSuQmCC"/>
        </svg>)",
                                    "test");
    std::filesystem::current_path("/");
    EXPECT_EQ(getPixel(image, 0.5 / 32, 0.5).a, 0);
    EXPECT_EQ(getPixel(image, 1.5 / 32, 0.5).a, 0);
    EXPECT_GT(getPixel(image, 31.5 / 32, 0.5).a, 200);
}

}  // namespace
}  // namespace orbitone
