#include "assets/image.hpp"

#include <stb_image.h>
#include <stb_image_resize.h>
#include <webp/demux.h>

#include <memory>

#include "assets/exif.hpp"
#include "assets/svg.hpp"
#include "core/error.hpp"

namespace orbitone {
namespace {

void checkSize(Size size, std::string_view name) {
    if (size.getArea() == 0 || size.getArea() > Image::kMaxPixels) {
        throw InputError("{} has {}x{} pixels, which exceeds the limit of {} pixels or is empty", name,
                         size.width, size.height, Image::kMaxPixels);
    }
}

Image copyImage(Size size, const std::uint8_t* rgba) {
    const auto* const first = reinterpret_cast<const Pixel*>(rgba);
    return {.size = size, .pixels = {first, first + size.getArea()}};
}

Image decodeWithStb(std::string_view file, std::string_view name) {
    const auto* const bytes = reinterpret_cast<const stbi_uc*>(file.data());
    const auto length = static_cast<int>(file.size());
    const auto makeDecodeError = [&] {
        return InputError("{} is not a readable PNG, JPEG, WebP or SVG: {}", name, stbi_failure_reason());
    };
    Size size;
    if (stbi_info_from_memory(bytes, length, &size.width, &size.height, nullptr) == 0)
        throw makeDecodeError();
    checkSize(size, name);
    const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
        stbi_load_from_memory(bytes, length, &size.width, &size.height, nullptr, 4), stbi_image_free);
    if (!decoded) throw makeDecodeError();
    return copyImage(size, decoded.get());
}

/// The animation decoder also reads still images. An animation gives its first frame.
Image decodeWebp(std::string_view file, std::string_view name) {
    const WebPData data{reinterpret_cast<const std::uint8_t*>(file.data()), file.size()};
    Size size;
    if (WebPGetInfo(data.bytes, data.size, &size.width, &size.height) != 0) {
        checkSize(size, name);
        const std::unique_ptr<WebPAnimDecoder, void (*)(WebPAnimDecoder*)> decoder(
            WebPAnimDecoderNew(&data, nullptr), WebPAnimDecoderDelete);
        std::uint8_t* rgba = nullptr;
        int timestamp = 0;
        WebPAnimInfo info{};
        if (decoder && WebPAnimDecoderGetInfo(decoder.get(), &info) != 0 &&
            WebPAnimDecoderGetNext(decoder.get(), &rgba, &timestamp) != 0) {
            return copyImage({static_cast<int>(info.canvas_width), static_cast<int>(info.canvas_height)},
                             rgba);
        }
    }
    throw InputError("{} is not a readable WebP: it is truncated or corrupt", name);
}

}  // namespace

float packColour(glm::vec3 colour) {
    const glm::uvec3 bytes(glm::clamp(colour, 0.0F, 1.0F) * 255.0F + 0.5F);
    return static_cast<float>(bytes.r << 16U | bytes.g << 8U | bytes.b);
}

Image decodeImage(std::string_view file, std::string_view name) {
    if (file.size() >= 12 && file.starts_with("RIFF") && file.substr(8, 4) == "WEBP")
        return decodeWebp(file, name);
    if (!isSvg(file)) return decodeWithStb(file, name);
    return decodeWithStb(
        withErrorContext(formatText("{} is not a readable SVG", name), [&] { return rasterizeSvg(file); }),
        name);
}

Image decodeUprightImage(std::string_view file, std::string_view name) {
    return applyOrientation(decodeImage(file, name), readExifOrientation(file));
}

Image resizeImage(const Image& image, int longerSide) {
    const auto scale = [&](int length) {
        return std::max(static_cast<int>(std::int64_t{length} * longerSide /
                                         std::max(image.size.width, image.size.height)),
                        1);
    };
    Image resized{.size = {scale(image.size.width), scale(image.size.height)}};
    resized.pixels.resize(resized.size.getArea());
    if (stbir_resize_uint8_srgb(&image.pixels.front().r, image.size.width, image.size.height, 0,
                                &resized.pixels.front().r, resized.size.width, resized.size.height, 0, 4, 3,
                                0) == 0) {
        throw InputError("cannot resize an image of {}x{} pixels", image.size.width, image.size.height);
    }
    return resized;
}

Image generateImage(Size size, const std::function<Pixel(glm::vec2)>& shade) {
    Image image{.size = size};
    const glm::vec2 extent(size.width, size.height);
    for (int row = 0; row < size.height; ++row) {
        for (int column = 0; column < size.width; ++column)
            image.pixels.push_back(shade((2.0F * glm::vec2(column, row) + 1.0F - extent) / extent.y));
    }
    return image;
}

}  // namespace orbitone
