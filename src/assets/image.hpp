#pragma once

#include <functional>
#include <glm/gtc/type_precision.hpp>
#include <string_view>
#include <vector>

#include "core/size.hpp"

namespace orbitone {

using Pixel = glm::u8vec4;

/// sRGB with straight alpha, top row first. A value type; the functions of this header are thread-safe.
struct Image {
    static constexpr std::size_t kMaxPixels = std::size_t{64} << 20U;

    Size size;
    std::vector<Pixel> pixels;
};

/// A colour from 0 to 1 as the number 0xRRGGBB, which a float texture holds exactly.
float packColour(glm::vec3 colour);

/// Decodes WebP, SVG or a format of stb_image, in stored pixel order. Throws InputError, giving `name` and
/// the cause.
Image decodeImage(std::string_view file, std::string_view name);

/// decodeImage(), followed by the rotation or reflection that the file's Exif orientation specifies.
Image decodeUprightImage(std::string_view file, std::string_view name);

/// Scales `image` so that its longer side is `longerSide` pixels.
Image resizeImage(const Image& image, int longerSide);

/// Calls `shade` for each pixel, with a centred position whose y runs from -1 at the top to 1 at the bottom.
Image generateImage(Size size, const std::function<Pixel(glm::vec2)>& shade);

}  // namespace orbitone
