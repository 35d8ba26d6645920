#include "window/input.hpp"

#include <cmath>

namespace orbitone {

void ViewportPointer::appendCommands(std::vector<Command>& commands) const {
    constexpr float kDegreesPerViewportHeight = 180;
    constexpr float kZoomPerWheelStep = 1.1F;
    commands.emplace_back(MovePointer{{2 * uv.x - 1, 1 - 2 * uv.y}, isLeftDown});
    const glm::vec2 orbitDegrees = isRightDown ? dragDelta * kDegreesPerViewportHeight : glm::vec2(0);
    if (orbitDegrees != glm::vec2(0) || wheelDelta != 0)
        commands.emplace_back(
            MoveCamera{-orbitDegrees.x, orbitDegrees.y, std::pow(kZoomPerWheelStep, wheelDelta)});
}

}  // namespace orbitone
