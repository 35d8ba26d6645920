#include "core/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <ctime>
#include <mutex>

#include "core/format.hpp"

namespace orbitone {
namespace {

/// The first code point of `text` and its length in bytes. A byte that is not valid UTF-8 is read as Latin-1.
std::pair<char32_t, std::size_t> decodeCodePoint(std::string_view text) {
    constexpr std::array<char32_t, 5> kMinCodePointByLength{0, 0, 0x80, 0x800, 0x10000};
    const auto leadByte = static_cast<unsigned char>(text.front());
    const auto length = static_cast<std::size_t>(std::countl_one(leadByte));
    if (length < 2 || length > std::min<std::size_t>(4, text.size())) return {leadByte, 1};
    char32_t codePoint = leadByte & (0x7fU >> length);
    for (const unsigned char byte : text.substr(1, length - 1)) {
        if (std::countl_one(byte) != 1) return {leadByte, 1};
        codePoint = codePoint << 6U | (byte & 0x3fU);
    }
    const bool isSurrogate = codePoint >= 0xd800 && codePoint <= 0xdfff;
    if (codePoint < kMinCodePointByLength[length] || codePoint > 0x10ffff || isSurrogate)
        return {leadByte, 1};
    return {codePoint, length};
}

bool isControl(char32_t codePoint) {
    constexpr std::pair<char32_t, char32_t> kRanges[] = {
        {0, 0x1f}, {0x7f, 0x9f}, {0x61c, 0x61c}, {0x200e, 0x200f}, {0x2028, 0x202e}, {0x2066, 0x2069}};
    return std::ranges::any_of(
        kRanges, [=](const auto& range) { return codePoint >= range.first && codePoint <= range.second; });
}

}  // namespace

std::string replaceControls(std::string_view text, std::string (*getReplacement)(char32_t codePoint)) {
    std::string result;
    while (!text.empty()) {
        const auto [codePoint, length] = decodeCodePoint(text);
        if (isControl(codePoint)) {
            result += getReplacement(codePoint);
        } else {
            result += text.substr(0, length);
        }
        text.remove_prefix(length);
    }
    return result;
}

std::string toPrintable(std::string_view text) {
    return replaceControls(text, [](char32_t) { return std::string("?"); });
}

std::optional<std::size_t> findByName(std::span<const std::string> names, std::string_view part) {
    const std::string query = toLowerCase(part);
    std::optional<std::size_t> partialMatch;
    for (std::size_t index = 0; index < names.size(); ++index) {
        const std::string name = toLowerCase(names[index]);
        if (name == query) return index;
        if (!partialMatch && name.find(query) != std::string::npos) partialMatch = index;
    }
    return partialMatch;
}

std::string formatLocalTime(std::chrono::system_clock::time_point time, const char* format) {
    const std::time_t seconds = std::chrono::system_clock::to_time_t(time);
    static std::mutex mutex;  // std::localtime returns a shared object
    const std::scoped_lock lock(mutex);
    std::array<char, 64> text{};
    return {text.data(), std::strftime(text.data(), text.size(), format, std::localtime(&seconds))};
}

std::string formatNumberedList(std::span<const std::string> names) {
    std::string list;
    for (std::size_t index = 0; index < names.size(); ++index) {
        list += formatText("{}{} {}", index == 0 ? "" : ", ", index + 1, names[index]);
    }
    return names.empty() ? "none" : list;
}

std::string formatDuration(Seconds duration) {
    const long totalSeconds = std::lround(duration.count());
    if (totalSeconds < 3600) return formatText("{}:{:02}", totalSeconds / 60, totalSeconds % 60);
    return formatText("{}:{:02}:{:02}", totalSeconds / 3600, totalSeconds / 60 % 60, totalSeconds % 60);
}

}  // namespace orbitone
