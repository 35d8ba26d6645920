#pragma once

#include <bitset>
#include <cstdint>

#include "assets/image.hpp"

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

/// Separates a logo or subject from a plain or transparent background, as light on black. An image without
/// such a background is weighted by its brightness. Immutable after construction.
class Foreground {
public:
    /// `image` must outlive it.
    explicit Foreground(const Image& image);

    /// The relative particle density at a pixel, from 0 to 1.
    [[nodiscard]] float getWeight(std::size_t pixelIndex) const;
    /// At full brightness, since the density encodes the brightness. Black is shown as white.
    [[nodiscard]] glm::vec3 getColour(std::size_t pixelIndex) const;

private:
    enum class Background : std::uint8_t { None, Transparent, Plain };
    static constexpr std::size_t kBinCount = std::size_t{32} * 32 * 32;
    static constexpr int kDefaultNoiseThreshold = 15;

    void detectPlainBackground();
    void detectFlatColours();
    void weighDarkRegions();
    /// From 0 to 255.
    [[nodiscard]] int getContrast(Pixel pixel) const;
    [[nodiscard]] bool isForeground(Pixel pixel) const;
    [[nodiscard]] bool isDarkForeground(Pixel pixel) const;
    [[nodiscard]] bool isOtherFlatColour(Pixel pixel, Pixel darkPixel) const;

    const Image& image_;
    Background background_ = Background::None;
    Pixel backgroundColour_{0};
    int noiseThreshold_ = kDefaultNoiseThreshold;
    int maxContrast_ = 255;
    float borderFraction_ = 0;               // of the background colour
    bool isPhotograph_ = false;              // on a plain background
    std::bitset<kBinCount> flatColours_;     // by histogram bin
    std::vector<std::uint8_t> darkWeights_;  // per pixel: 0 outside dark regions; empty on black
};

}  // namespace orbitone
