#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/size.hpp"

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

struct PixelFormat {
    bool hasAlpha = false;  // straight, not premultiplied
    bool is16Bit = false;   // 16 bits per channel instead of 8

    [[nodiscard]] int getChannelCount() const { return hasAlpha ? 4 : 3; }
    [[nodiscard]] std::size_t getBytesPerChannel() const { return is16Bit ? 2 : 1; }
    [[nodiscard]] std::size_t getBytesPerPixel() const { return getChannelCount() * getBytesPerChannel(); }
};

/// A non-owning view of an OpenGL readback: RGBA, bottom row first.
struct GlPixels {
    Size size;
    const std::uint8_t* rgba = nullptr;
    PixelFormat format;  // `hasAlpha` selects whether packing keeps the alpha channel
};

/// Pixels in PNG layout: RGB or RGBA, top row first, big-endian. A value type.
struct PackedImage {
    Size size;
    std::vector<std::uint8_t> samples;
    PixelFormat format;

    /// Reuses the allocated capacity.
    void assign(const GlPixels& pixels);

    [[nodiscard]] std::size_t getRowByteCount() const { return size.width * format.getBytesPerPixel(); }
    [[nodiscard]] std::string_view getBytes() const {
        return {reinterpret_cast<const char*>(samples.data()), samples.size()};
    }
};

}  // namespace orbitone
