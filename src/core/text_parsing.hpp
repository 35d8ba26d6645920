#pragma once

#include <charconv>
#include <cmath>
#include <memory>
#include <optional>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/size.hpp"
#include "core/text.hpp"

// Parsers for command lines, presets, settings and typed values. All are locale-independent and thread-safe.
namespace orbitone {

std::string_view trimWhitespace(std::string_view text);

/// Splits at whitespace and commas, and omits empty tokens.
std::vector<std::string> splitTokens(std::string_view text);

/// The text before and after the first character that is in `separators`, or no value if there is none.
std::optional<std::pair<std::string_view, std::string_view>> splitOnce(std::string_view text,
                                                                       std::string_view separators);

/// Parses all of `text` as a finite number, in the strict syntax of std::from_chars. `base` is for integers.
template <typename Number>
std::optional<Number> tryParseNumber(std::string_view text, int base = 10) {
    Number value{};
    const char* const begin = std::to_address(text.begin());
    const char* const end = std::to_address(text.end());
    std::from_chars_result result{};
    if constexpr (std::integral<Number>) {
        result = std::from_chars(begin, end, value, base);
    } else {
        result = std::from_chars(begin, end, value);
    }
    if (result.ec != std::errc{} || result.ptr != end || !std::isfinite(static_cast<double>(value)))
        return std::nullopt;
    return value;
}

/// As tryParseNumber, and also accepts surrounding whitespace, a leading `+` and a decimal comma. Throws
/// InputError if the comma could be a thousands separator.
std::optional<double> tryParseDecimal(std::string_view text);

/// As tryParseDecimal, but throws InputError if `text` is not a finite number.
double parseNumber(std::string_view text);

/// Parses true, on, yes or 1, and false, off, no or 0, in any letter case. Throws InputError.
bool parseBoolean(std::string_view text);

/// Parses `WIDTHxHEIGHT`. The caller checks the range of each integer.
std::optional<Size> tryParseSize(std::string_view text);

/// The index of `name`, in any letter case, in `names`, which are lower case and not empty. Throws
/// InputError, which names the `category` and suggests the closest name.
std::size_t findName(std::string_view name, std::span<const std::string_view> names,
                     std::string_view category);

template <std::ranges::range Names>
std::size_t findName(std::string_view name, const Names& names, std::string_view category) {
    const std::vector<std::string_view> views(std::ranges::begin(names), std::ranges::end(names));
    return findName(name, std::span(views), category);
}

}  // namespace orbitone
