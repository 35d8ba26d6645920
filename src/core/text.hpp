#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "core/time.hpp"

// String utilities. Every function is thread-safe.
namespace orbitone {

/// Converts ASCII characters only, independently of the locale.
inline std::string toLowerCase(std::string_view text) {
    std::string lower(text);
    for (char& character : lower) {
        if (character >= 'A' && character <= 'Z') character += 'a' - 'A';
    }
    return lower;
}

/// Replaces each character of UTF-8 `text` that can control a terminal or reorder a line: C0, DEL, C1 (also
/// as a stray byte), the bidirectional controls, and the line and paragraph separators.
std::string replaceControls(std::string_view text, std::string (*getReplacement)(char32_t codePoint));

/// `text` with a `?` for each control character. All user input passes through it on its way to a terminal.
std::string toPrintable(std::string_view text);

/// The elements of `parts` with `separator` between them.
template <typename Range>
std::string joinStrings(const Range& parts, std::string_view separator) {
    std::string joined;
    for (bool isFirst = true; const auto& part : parts) {
        if (!std::exchange(isFirst, false)) joined += separator;
        joined += part;
    }
    return joined;
}

/// `time` in the local time zone, by a `strftime` format.
std::string formatLocalTime(std::chrono::system_clock::time_point time, const char* format);

/// The index of the name equal to `part`, or else of the first that contains it. Case-insensitive.
std::optional<std::size_t> findByName(std::span<const std::string> names, std::string_view part);

/// `1 first, 2 second`, for a message that lists options.
std::string formatNumberedList(std::span<const std::string> names);

/// `1:05`, or `1:01:05` from an hour up.
std::string formatDuration(Seconds duration);

}  // namespace orbitone
