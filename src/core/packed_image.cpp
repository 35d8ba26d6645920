#include "core/packed_image.hpp"

#include <cstring>

namespace orbitone {
namespace {

using Byte = std::uint8_t;

/// Copies each pixel whole; the next pixel overwrites its alpha.
template <std::size_t kChannelBytes>
void dropAlpha(const Byte* input, Byte* output, std::size_t width) {
    constexpr std::size_t kInputStride = 4 * kChannelBytes;
    constexpr std::size_t kOutputStride = 3 * kChannelBytes;
#pragma GCC unroll 8
    for (std::size_t x = 0; x < width - 1; ++x)
        std::memcpy(output + x * kOutputStride, input + x * kInputStride, kInputStride);
    std::memcpy(output + (width - 1) * kOutputStride, input + (width - 1) * kInputStride, kOutputStride);
}

void convertToBigEndian(Byte* row, std::size_t byteCount) {
    for (std::size_t offset = 0; offset < byteCount; offset += 2) {
        std::uint16_t sample = 0;
        std::memcpy(&sample, row + offset, 2);
        row[offset] = static_cast<Byte>(sample >> 8U);
        row[offset + 1] = static_cast<Byte>(sample);
    }
}

}  // namespace

void PackedImage::assign(const GlPixels& pixels) {
    size = pixels.size;
    format = pixels.format;
    samples.resize(size.getArea() * format.getBytesPerPixel());
    const auto width = static_cast<std::size_t>(size.width);
    const std::size_t byteCount = getRowByteCount();
    Byte* output = samples.data();
    for (auto row = static_cast<std::size_t>(size.height); row-- > 0; output += byteCount) {
        const Byte* input = pixels.rgba + row * width * 4 * format.getBytesPerChannel();
        if (format.hasAlpha) {
            std::memcpy(output, input, byteCount);
        } else {
            (format.is16Bit ? dropAlpha<2> : dropAlpha<1>)(input, output, width);
        }
        if (format.is16Bit) convertToBigEndian(output, byteCount);
    }
}

}  // namespace orbitone
