#include "params/value_text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/error.hpp"
#include "core/text_parsing.hpp"
#include "params/values.hpp"

namespace orbitone {

float parseValue(const Parameter& parameter, std::string_view text) {
    const ParameterDescriptor& descriptor = parameter.descriptor;
    if (descriptor.kind == ParameterKind::Toggle) return parseBoolean(text) ? 1 : 0;
    if (descriptor.kind == ParameterKind::Choice) {
        const auto found = std::ranges::find(parameter.choices, toLowerCase(trimWhitespace(text)));
        if (found == parameter.choices.end())
            throw InputError("invalid choice '{}': expected one of {}", text,
                             joinStrings(parameter.choices, ", "));
        return static_cast<float>(found - parameter.choices.begin());
    }
    const double number = parseNumber(text);
    if (descriptor.kind == ParameterKind::Integer && number != std::round(number))
        throw InputError("{} is not an integer", text);
    // Compared as floats, so that a limit such as 0.95 is itself allowed.
    const auto narrowed = static_cast<float>(std::clamp(number, -1e30, 1e30));
    const bool isAngle =
        descriptor.scale == ValueScale::Cyclic && std::abs(narrowed) <= 2 * descriptor.maximum;
    if (!isAngle && (narrowed < descriptor.minimum || narrowed > descriptor.maximum)) {
        throw InputError("{} is outside the range {}", text, formatRange(descriptor));
    }
    return clampToRange(descriptor, narrowed);
}

std::string formatValue(const Parameter& parameter, float value) {
    if (parameter.descriptor.kind == ParameterKind::Toggle) return value != 0 ? "true" : "false";
    if (parameter.descriptor.kind == ParameterKind::Choice)
        return parameter.choices[static_cast<std::size_t>(value)];
    return formatNumber(value);
}

std::string formatNumber(float value) {
    std::array<char, 64> text{};
    const auto format =
        value == 0 || std::abs(value) >= 1e-4F ? std::chars_format::fixed : std::chars_format::scientific;
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value, format).ptr};
}

std::string formatRange(const ParameterDescriptor& descriptor) {
    return formatNumber(descriptor.minimum) + " to " + formatNumber(descriptor.maximum);
}

std::string formatDefault(const Parameter& parameter) {
    if (parameter.descriptor.kind == ParameterKind::Text) return std::string(parameter.descriptor.text);
    return formatValue(parameter, parameter.descriptor.defaultValue);
}

std::string_view getKindName(ParameterKind kind) {
    constexpr std::array<std::string_view, 5> kNames{"number", "integer", "toggle", "choice", "text"};
    return kNames[static_cast<std::size_t>(kind)];
}

}  // namespace orbitone
