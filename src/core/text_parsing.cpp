#include "core/text_parsing.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "core/error.hpp"

namespace orbitone {
namespace {

constexpr std::size_t kMaxQuotedLength = 80;

std::size_t computeEditDistance(std::string_view left, std::string_view right) {
    std::vector<std::size_t> costs(right.size() + 1);
    std::iota(costs.begin(), costs.end(), 0);
    for (const char character : left) {
        std::size_t diagonal = costs[0]++;
        for (std::size_t column = 1; column < costs.size(); ++column) {
            const std::size_t substitutionCost = diagonal + (character == right[column - 1] ? 0 : 1);
            diagonal = costs[column];
            costs[column] = std::min({substitutionCost, diagonal + 1, costs[column - 1] + 1});
        }
    }
    return costs.back();
}

/// Also matches on the part after the dot, so that a bare `exposure` finds `render.exposure`.
std::size_t computeNameDistance(std::string_view query, std::string_view name) {
    return std::min(computeEditDistance(query, name),
                    1 + computeEditDistance(query, name.substr(name.find('.') + 1)));
}

}  // namespace

std::string_view trimWhitespace(std::string_view text) {
    constexpr std::string_view kWhitespace = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(kWhitespace), text.size()));
    return text.substr(0, text.find_last_not_of(kWhitespace) + 1);
}

std::vector<std::string> splitTokens(std::string_view text) {
    std::vector<std::string> tokens;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of(" \t\r\n,", start), text.size());
        if (end > start) tokens.emplace_back(text.substr(start, end - start));
        start = end + 1;
    }
    return tokens;
}

std::optional<std::pair<std::string_view, std::string_view>> splitOnce(std::string_view text,
                                                                       std::string_view separators) {
    const std::size_t index = text.find_first_of(separators);
    if (index == std::string_view::npos) return std::nullopt;
    return std::pair{text.substr(0, index), text.substr(index + 1)};
}

std::size_t findName(std::string_view name, std::span<const std::string_view> names,
                     std::string_view category) {
    name = trimWhitespace(name).substr(0, kMaxQuotedLength);
    const std::string query = toLowerCase(name);
    const auto found = std::ranges::find(names, query);
    if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
    const auto nearest = std::ranges::min_element(
        names, {}, [&](std::string_view other) { return computeNameDistance(query, other); });
    throw InputError("unknown {} '{}'; did you mean '{}'?", category, name, *nearest);
}

std::optional<double> tryParseDecimal(std::string_view text) {
    std::string digits(trimWhitespace(text));
    if (digits.starts_with('+')) digits.erase(0, 1);
    const std::size_t comma = digits.find(',');
    if (comma != std::string::npos) {
        const bool couldBeThousands =
            digits.size() - comma == 4 && !digits.starts_with("0,") && !digits.starts_with("-0,");
        if (couldBeThousands)
            throw InputError("'{}' is ambiguous; write it with a decimal point or no separator",
                             text.substr(0, kMaxQuotedLength));
        digits[comma] = '.';
    }
    return tryParseNumber<double>(digits);
}

double parseNumber(std::string_view text) {
    if (const std::optional<double> number = tryParseDecimal(text)) return *number;
    throw InputError("'{}' is not a finite number", text.substr(0, kMaxQuotedLength));
}

bool parseBoolean(std::string_view text) {
    const std::string token = toLowerCase(trimWhitespace(text));
    if (std::ranges::contains(std::array{"true", "on", "yes", "1"}, token)) return true;
    if (std::ranges::contains(std::array{"false", "off", "no", "0"}, token)) return false;
    throw InputError("invalid toggle value '{}': expected true or false", text.substr(0, kMaxQuotedLength));
}

std::optional<Size> tryParseSize(std::string_view text) {
    const auto sides = splitOnce(text, "xX");
    if (!sides) return std::nullopt;
    const std::optional<int> width = tryParseNumber<int>(sides->first);
    const std::optional<int> height = tryParseNumber<int>(sides->second);
    return width && height ? std::optional(Size{*width, *height}) : std::nullopt;
}

}  // namespace orbitone
