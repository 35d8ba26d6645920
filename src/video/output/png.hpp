#pragma once

#include <string>

#include "core/packed_image.hpp"

namespace orbitone {

/// Returns the contents of a PNG file. Thread-safe.
std::string encodePng(const PackedImage& image);

}  // namespace orbitone
