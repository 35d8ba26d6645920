#pragma once

#include <glm/vec4.hpp>
#include <memory>
#include <vector>

#include "assets/asset_source.hpp"

namespace orbitone {

/// Target positions for particles, sampled from an image's foreground. Immutable once built; the functions of
/// this header are thread-safe.
struct ImagePoints {
    static constexpr int kSide = 512;

    /// x and y (upward) within a 16:9 frame of half-height 1; sRGB as the number 0xRRGGBB; and the
    /// spacing of the points. Shuffled, so that any subrange covers the whole image.
    std::vector<glm::vec4> points;
};

/// Samples an image file, through the asset cache. Throws InputError, naming the file and the cause.
std::shared_ptr<const ImagePoints> loadImagePoints(const AssetSource& source);

/// Orbitone's logo, for an image shape with no file.
std::shared_ptr<const ImagePoints> getLogoPoints();

}  // namespace orbitone
