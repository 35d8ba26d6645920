#include "engine/capacity.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "gpu/context.hpp"
#include "platform/system_info.hpp"
#include "sim/simulation.hpp"

namespace orbitone {

void checkCapacity(int particleCount, Size outputSize, std::size_t layerCount) {
    const int maxTextureSize =
        std::min(gl::getInteger(GL_MAX_TEXTURE_SIZE), gl::getInteger(GL_MAX_RECTANGLE_TEXTURE_SIZE));
    if (std::min(outputSize.width, outputSize.height) < 1 ||
        std::max(outputSize.width, outputSize.height) > maxTextureSize) {
        throw InputError("invalid output size {}x{}: width and height must be from 1 to {}", outputSize.width,
                         outputSize.height, maxTextureSize);
    }
    // Drivers overcommit memory, and the kernel then kills the process without an error message.
    constexpr double kUsableFraction = 0.6;
    constexpr double kBytesPerPixel = 56;
    const double usableBytes =
        kUsableFraction * static_cast<double>(getPhysicalMemoryBytes()) / static_cast<double>(layerCount);
    const double remainingBytes = usableBytes - kBytesPerPixel * static_cast<double>(outputSize.getArea());
    if (remainingBytes <= 0)
        throw InputError("output size {}x{} does not fit in this machine's memory", outputSize.width,
                         outputSize.height);
    const double maxParticleCount = std::min(remainingBytes / Simulation::kBytesPerParticle,
                                             static_cast<double>(maxTextureSize) * maxTextureSize);
    if (particleCount < 1 || particleCount > maxParticleCount) {
        throw InputError("invalid particle count {}: this machine supports at most {:.0f}", particleCount,
                         std::floor(maxParticleCount));
    }
}

}  // namespace orbitone
