#pragma once

#include <string>
#include <string_view>

namespace orbitone {

/// Whether `file` is XML with an `svg` element.
bool isSvg(std::string_view file);

/// Returns a PNG whose longer side is 2048 pixels. References to other files and URLs are not followed.
/// Throws InputError. Thread-safe; blocks on a child process.
std::string rasterizeSvg(std::string_view file);

}  // namespace orbitone
