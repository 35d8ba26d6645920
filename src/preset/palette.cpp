#include "preset/palette.hpp"

#include <glm/glm.hpp>
#include <glm/gtc/color_space.hpp>

#include "core/error.hpp"
#include "core/text_parsing.hpp"
#include "preset/colour.hpp"

namespace orbitone {
namespace {

// Oklab's two matrices (Björn Ottosson, 2020), in row-major order, so they post-multiply a vector.
constexpr glm::mat3 kLmsFromRgb{0.4122214708F, 0.5363325363F, 0.0514459929F, 0.2119034982F, 0.6806995451F,
                                0.1073969566F, 0.0883024619F, 0.2817188376F, 0.6299787005F};
constexpr glm::mat3 kLabFromLms{0.2104542553F, 0.7936177850F, -0.0040720468F, 1.9779984951F, -2.4285922050F,
                                0.4505937099F, 0.0259040371F, 0.7827717662F,  -0.8086757660F};

glm::vec3 convertSrgbToOklab(glm::vec3 colour) {
    return glm::pow(glm::convertSRGBToLinear(colour) * kLmsFromRgb, glm::vec3(1.0F / 3)) * kLabFromLms;
}

glm::vec3 convertOklabToSrgb(glm::vec3 colour) {
    static const glm::mat3 kLmsFromLab = glm::inverse(kLabFromLms);
    static const glm::mat3 kRgbFromLms = glm::inverse(kLmsFromRgb);
    const glm::vec3 lms = colour * kLmsFromLab;
    return glm::convertLinearToSRGB((lms * lms * lms) * kRgbFromLms);
}

}  // namespace

Palette::Palette(std::string_view colours) {
    const std::vector<std::string> tokens = splitTokens(colours);
    if (tokens.empty() || tokens.size() > kMaxColours) {
        throw InputError("invalid palette: expected 1 to {} colours, found {}", kMaxColours, tokens.size());
    }
    oklab_.clear();
    for (const std::string& token : tokens) oklab_.push_back(convertSrgbToOklab(parseColour(token)));
}

Palette::Table Palette::buildTable(float hueDegrees, float saturation) const {
    const float cosine = saturation * std::cos(glm::radians(hueDegrees));
    const float sine = saturation * std::sin(glm::radians(hueDegrees));
    const std::size_t lastIndex = oklab_.size() - 1;
    Table colours{};
    for (std::size_t index = 0; index < kTableSize; ++index) {
        const float position = static_cast<float>(index * lastIndex) / (kTableSize - 1);
        const auto lowerIndex = static_cast<std::size_t>(position);
        const glm::vec3 lab =
            glm::mix(oklab_[lowerIndex], oklab_[std::min(lowerIndex + 1, lastIndex)], glm::fract(position));
        const glm::vec3 rotated{lab.x, cosine * lab.y - sine * lab.z, sine * lab.y + cosine * lab.z};
        colours[index] = glm::vec4(convertOklabToSrgb(rotated), 1);
    }
    return colours;
}

}  // namespace orbitone
