#include "window/rectangle.hpp"

#include <algorithm>
#include <cmath>

namespace orbitone {

Rectangle computeLetterbox(Size contentSize, Size containerSize) {
    const double scale = std::min(static_cast<double>(containerSize.width) / contentSize.width,
                                  static_cast<double>(containerSize.height) / contentSize.height);
    const auto scaleLength = [scale](int length) {
        return std::max(static_cast<int>(std::lround(length * scale)), 1);
    };
    const Size size{scaleLength(contentSize.width), scaleLength(contentSize.height)};
    return {(containerSize.width - size.width) / 2, (containerSize.height - size.height) / 2, size};
}

}  // namespace orbitone
