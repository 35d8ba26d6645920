#include <gmock/gmock.h>
#include <rapidcheck.h>
#include <stb_image_write.h>

#include "core/hash.hpp"
#include "support/files.hpp"
#include "video/output/png.hpp"

namespace orbitone {
namespace {

using PixelFunction = std::function<int(int x, int y, std::uint32_t random)>;

PackedImage makeImage(Size size, const PixelFunction& pixelFunction) {
    PackedImage image{size, std::vector<std::uint8_t>(size.getArea() * 3)};
    for (std::size_t offset = 0; offset < image.samples.size(); ++offset) {
        const auto pixel = static_cast<int>(offset / 3);
        const int value = pixelFunction(pixel % size.width, pixel / size.width, hash(pixel));
        image.samples[offset] = static_cast<std::uint8_t>(value * static_cast<int>(offset % 3 + 1) / 3);
    }
    return image;
}

int computeGlow(int x, int y) { return static_cast<int>(250 * std::exp(-std::hypot(x - 150, y - 80) / 70)); }

const std::vector<PixelFunction>& getPatterns() {
    static const std::vector<PixelFunction> kPatterns{
        [](int, int, std::uint32_t) { return 0; },
        [](int, int, std::uint32_t random) { return random % 20 == 0 ? static_cast<int>(random >> 24U) : 0; },
        [](int x, int y, std::uint32_t) { return computeGlow(x, y); },
        [](int x, int y, std::uint32_t random) { return computeGlow(x, y) + static_cast<int>(random % 3); },
        [](int x, int, std::uint32_t) { return static_cast<int>(hash(x) % 256); },
        [](int, int y, std::uint32_t) { return static_cast<int>(hash(y) % 256); }};
    return kPatterns;
}

TEST(Png, RoundTripIsLossless) {
    EXPECT_TRUE(rc::check([] {
        const Size size{*rc::gen::inRange(1, 60), *rc::gen::inRange(1, 60)};
        const PackedImage image =
            makeImage(size, getPatterns()[*rc::gen::inRange<std::size_t>(0, getPatterns().size())]);
        const PackedImage decoded = decodePng(encodePng(image));
        RC_ASSERT(decoded.size == size);
        RC_ASSERT(decoded.samples == image.samples);
    }));
}

TEST(Png, IsAtMost20PercentLargerThanDefaultStb) {
    for (const PixelFunction& pattern : getPatterns()) {
        const PackedImage image = makeImage({320, 180}, pattern);
        int defaultStbBytes = 0;
        stbi_write_png_to_func([](void* total, void*, int size) { *static_cast<int*>(total) += size; },
                               &defaultStbBytes, 320, 180, 3, image.samples.data(), 0);
        const std::string png = encodePng(image);
        EXPECT_LE(static_cast<double>(png.size()), 1.2 * defaultStbBytes)
            << "pattern " << &pattern - getPatterns().data();
        EXPECT_TRUE(decodePng(png).samples == image.samples);
    }
}

}  // namespace
}  // namespace orbitone
