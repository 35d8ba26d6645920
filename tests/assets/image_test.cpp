#include <gmock/gmock.h>
#include <webp/encode.h>
#include <cstring>

#include "assets/image_points.hpp"
#include "assets/sprite.hpp"
#include "core/text.hpp"
#include "support/input_error.hpp"
#include "test_images.hpp"

namespace orbitone {
namespace {

using testing::HasSubstr;

std::string encodeWebp(const Image& image) {
    std::uint8_t* bytes = nullptr;
    const std::size_t count = WebPEncodeLosslessRGBA(&image.pixels[0].r, image.size.width, image.size.height,
                                                     4 * image.size.width, &bytes);
    std::string file(reinterpret_cast<const char*>(bytes), count);
    WebPFree(bytes);
    return file;
}

TEST(ImageFiles, AllEightExifOrientationsAreApplied) {
    // Red is at the stored top left, and white at the stored top right.
    const Image stored = drawRectangles(kBlack, {{0, 0, 16, 16, kRed}, {80, 0, 96, 16, kWhite}});
    enum Corner : std::uint8_t { TopLeft, TopRight, BottomLeft, BottomRight };
    const std::array<std::pair<Corner, Corner>, 8> expectedCorners{{{TopLeft, TopRight},
                                                                    {TopRight, TopLeft},
                                                                    {BottomRight, BottomLeft},
                                                                    {BottomLeft, BottomRight},
                                                                    {TopLeft, BottomLeft},
                                                                    {TopRight, BottomRight},
                                                                    {BottomRight, TopRight},
                                                                    {BottomLeft, TopLeft}}};
    using namespace std::string_literals;
    for (char orientation = 1; orientation <= 8; ++orientation) {
        const std::string bigEndian =
            "MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0"s + orientation + std::string(6, '\0');
        const std::string littleEndian =
            "II*\0\10\0\0\0\1\0\22\1\3\0\1\0\0\0"s + orientation + std::string(7, '\0');
        std::string webp = encodeWebp(stored).insert(12, "VP8X\12\0\0\0\10\0\0\0\137\0\0\77\0\0"s) +
                           "EXIF\32\0\0\0"s + littleEndian;
        const auto riffLength = static_cast<std::uint32_t>(webp.size() - 8);
        std::memcpy(&webp[4], &riffLength, sizeof riffLength);
        for (const std::string& file :
             {encodeJpeg(stored, 95).insert(2, "\xFF\xE1\0\42Exif\0\0"s + bigEndian),
              encodePng(stored).insert(33, "\0\0\0\32eXIf"s + littleEndian + "crc!"), webp}) {
            SCOPED_TRACE(formatText("orientation {:d} of {}", orientation, toPrintable(file.substr(1, 3))));
            const Image image = decodeUprightImage(file, "test");
            ASSERT_EQ(image.size.width, orientation <= 4 ? 96 : 64);
            const auto getCorner = [&](Corner corner) {
                return image.pixels[corner / 2 * (image.size.height - 1) * image.size.width +
                                    corner % 2 * (image.size.width - 1)];
            };
            EXPECT_NEAR(getCorner(expectedCorners.at(orientation - 1).first).r, kRed.r, 10);
            EXPECT_GT(getCorner(expectedCorners.at(orientation - 1).second).g, 240);
        }
    }
}

TEST(ImageFiles, RotatedJpegAndWebpDecodeAsLandscapeShapesAndSprites) {
    for (const char* name : {"exif6.jpg", "logo.webp"}) {
        const AssetSource file = makeAssetSource(readFixture(name));
        EXPECT_GT(
            std::ranges::max(loadImagePoints(file)->points, {}, [](glm::vec4 point) { return point.x; }).x,
            1.2)
            << name;
        EXPECT_EQ(loadSprite(file)->texels[Sprite::kSide * Sprite::kSide / 2].a, 1) << name;
    }
}

TEST(ImageFiles, LosslessFormatsRoundTrip) {
    const Image image = drawRectangles(kWhite, {{3, 4, 50, 20, kRed}, {60, 30, 70, 40, {10, 20, 30, 128}}});
    std::string tga;
    stbi_write_tga_to_func(appendBytes, &tga, kImageSize.width, kImageSize.height, 4, image.pixels.data());
    std::string bmp;
    stbi_write_bmp_to_func(appendBytes, &bmp, kImageSize.width, kImageSize.height, 4, image.pixels.data());
    for (const std::string& file : {encodePng(image), encodeWebp(image), tga, bmp})
        EXPECT_TRUE(decodeUprightImage(file, "test").pixels == image.pixels);
    EXPECT_THAT(captureInputError([&] { decodeImage(encodeWebp(image).substr(0, 40), "cut.webp"); }),
                HasSubstr("cut.webp is not a readable WebP"));
}

}  // namespace
}  // namespace orbitone
