#pragma once

#include <stb_image_write.h>

#include "assets/asset_source.hpp"
#include "assets/image.hpp"
#include "support/files.hpp"

namespace orbitone {

inline constexpr Size kImageSize{96, 64};
inline constexpr Pixel kWhite{255, 255, 255, 255};
inline constexpr Pixel kBlack{0, 0, 0, 255};
inline constexpr Pixel kRed{220, 20, 30, 255};
inline constexpr Pixel kTransparent{0, 0, 0, 0};

inline std::string readFixture(const std::string& name) {
    return readFileContents(ORBITONE_SOURCE_DIR "/tests/support/data/" + name);
}

inline AssetSource makeAssetSource(const std::string& bytes) {
    return {"test", [bytes](const std::string&) { return std::make_shared<std::string>(bytes); }};
}

inline void appendBytes(void* file, void* bytes, int count) {
    static_cast<std::string*>(file)->append(static_cast<const char*>(bytes), count);
}

inline std::string encodePng(const Image& image) {
    std::string file;
    stbi_write_png_to_func(appendBytes, &file, image.size.width, image.size.height, 4, image.pixels.data(),
                           0);
    return file;
}

inline std::string encodeJpeg(const Image& image, int quality) {
    std::string file;
    stbi_write_jpg_to_func(appendBytes, &file, image.size.width, image.size.height, 4, image.pixels.data(),
                           quality);
    return file;
}

struct Rectangle {
    int left, top, right, bottom;
    Pixel colour;
};

inline Image drawRectangles(Pixel background, const std::vector<Rectangle>& rectangles) {
    Image image{kImageSize, std::vector(kImageSize.getArea(), background)};
    for (const Rectangle& rectangle : rectangles) {
        for (int row = rectangle.top; row < rectangle.bottom; ++row)
            std::fill_n(&image.pixels[row * kImageSize.width + rectangle.left],
                        rectangle.right - rectangle.left, rectangle.colour);
    }
    return image;
}

}  // namespace orbitone
