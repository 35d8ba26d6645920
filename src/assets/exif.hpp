#pragma once

#include "assets/image.hpp"

namespace orbitone {

/// The Exif orientation of a JPEG, PNG or WebP file, from 1 to 8; 1 if it has no valid one. Thread-safe.
int readExifOrientation(std::string_view file);

/// Converts stored pixel order to display order. Thread-safe.
Image applyOrientation(Image image, int orientation);

}  // namespace orbitone
