#include "preset/colour.hpp"

#include <cstdint>

#include "assets/image.hpp"
#include "core/error.hpp"
#include "core/text_parsing.hpp"

namespace orbitone {

glm::vec3 parseColour(std::string_view text) {
    std::string digits(text.substr(text.starts_with('#') ? 1 : 0));
    if (digits.size() == 3) digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    const auto bits = tryParseNumber<unsigned>(digits, 16);
    if (digits.size() != 6 || !bits)
        throw InputError("invalid colour '{}': expected #RRGGBB or #RGB, for example #ff8800", text);
    return glm::vec3(*bits >> 16U, (*bits >> 8U) & 255U, *bits & 255U) / 255.0F;
}

std::string formatColour(glm::vec3 colour) {
    return formatText("#{:06x}", static_cast<std::uint32_t>(packColour(colour)));
}

}  // namespace orbitone
