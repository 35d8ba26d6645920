#pragma once

#include "core/size.hpp"

// Thread safety: call these functions on the thread whose GL context is current.
namespace orbitone {

/// Throws InputError, naming the limit, if `particleCount` or `outputSize` exceeds the driver's limits or if
/// `layerCount` such layers exceed the physical memory. Needs a current GL context.
void checkCapacity(int particleCount, Size outputSize, std::size_t layerCount);

}  // namespace orbitone
