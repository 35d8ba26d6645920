#pragma once

#include <glm/vec3.hpp>
#include <string>
#include <string_view>

// Colours are sRGB, with components from 0 to 1. The functions are thread-safe.
namespace orbitone {

/// Parses `#ff8800` or `#f80`; the `#` is optional. Throws InputError.
glm::vec3 parseColour(std::string_view text);

/// `#ff8800`. Components are clamped and rounded.
std::string formatColour(glm::vec3 colour);

}  // namespace orbitone
