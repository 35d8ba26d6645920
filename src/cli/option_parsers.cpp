#include "cli/option_parsers.hpp"

#include "core/error.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "core/text_parsing.hpp"

namespace orbitone {
namespace {

constexpr int kMaxSideLength = 16384;
constexpr std::size_t kMaxPixelCount = 8192 * 8192;
constexpr double kMinDurationSeconds = 0.001;
constexpr int kMaxDurationSeconds = 1'000'000;

/// Returns nullopt if `text` is not a number. Throws if a comma could be a thousands separator.
std::optional<double> parseDecimal(std::string_view text, std::string_view option) {
    return withErrorContext(option, [&] { return tryParseDecimal(text); });
}

}  // namespace

Size parseSize(std::string_view text) {
    const Size size = tryParseSize(text).value_or(Size{});
    if (size.width < 1 || size.height < 1 || size.width > kMaxSideLength || size.height > kMaxSideLength ||
        size.getArea() > kMaxPixelCount) {
        throw InputError(
            "invalid --size '{}': expected WxH with W and H from 1 to {} and at most {} pixels, for example "
            "1920x1080",
            text, kMaxSideLength, kMaxPixelCount);
    }
    return size;
}

FrameRange parseRange(std::string_view text) {
    FrameRange range{-1, -1};
    if (const auto bounds = splitOnce(text, ":")) {
        range = {
            bounds->first.empty() ? 0 : tryParseNumber<int>(bounds->first).value_or(-1),
            bounds->second.empty() ? FrameRange{}.end : tryParseNumber<int>(bounds->second).value_or(-1)};
    }
    if (range.first < 0 || range.end <= range.first) {
        throw InputError("invalid --range '{}': expected FIRST:END with 0 <= FIRST < END, for example 0:600",
                         text);
    }
    return range;
}

FrameRate parseFpsOption(std::string_view text) {
    const std::optional<double> decimal = parseDecimal(text, "--fps");
    return parseFrameRate(decimal ? formatText("{}", *decimal) : std::string(text));
}

Seconds parseDuration(std::string_view text) {
    const double seconds = parseDecimal(text, "--duration").value_or(0);
    if (seconds < kMinDurationSeconds || seconds > kMaxDurationSeconds) {
        throw InputError("invalid --duration '{}': expected {} to {} seconds, for example 90 or 2.5", text,
                         kMinDurationSeconds, kMaxDurationSeconds);
    }
    return Seconds(seconds);
}

std::uint32_t parseSeed(std::string_view text) {
    if (const auto seed = tryParseNumber<std::uint32_t>(text)) return *seed;
    throw InputError("invalid --seed '{}': expected an integer from 0 to {}", text, UINT32_MAX);
}

Seconds parseStart(std::string_view text) {
    double minutes = 0;
    bool isValid = true;
    std::string_view rest = text;
    for (int part = 0; part < 2; ++part) {
        const auto fields = splitOnce(rest, ":");
        if (!fields) break;
        const std::optional<unsigned> fieldValue = tryParseNumber<unsigned>(fields->first);
        isValid = isValid && fieldValue;
        minutes = minutes * 60 + fieldValue.value_or(0);
        rest = fields->second;
    }
    const double seconds = parseDecimal(rest, "--start").value_or(-1);
    if (!isValid || seconds < 0 || minutes * 60 + seconds > kMaxDurationSeconds) {
        throw InputError("invalid --start '{}': expected 0 to {} seconds, for example 90, 2.5 or 1:30", text,
                         kMaxDurationSeconds);
    }
    return Seconds(minutes * 60 + seconds);
}

double parseTempo(std::string_view text) {
    const double tempo = parseDecimal(text, "--bpm").value_or(0);
    if (tempo < 20 || tempo > 400) throw InputError("invalid --bpm '{}': expected 20 to 400", text);
    return tempo;
}

bool parseIs16Bit(std::string_view text) {
    if (text != "8" && text != "16") throw InputError("invalid --depth '{}': expected 8 or 16", text);
    return text == "16";
}

int parseCount(std::string_view text, std::string_view option, int maxCount) {
    const int count = tryParseNumber<int>(text).value_or(0);
    if (count < 1 || count > maxCount)
        throw InputError("invalid {} '{}': expected an integer from 1 to {}", option, text, maxCount);
    return count;
}

double parseGovernor(std::string_view text) {
    if (toLowerCase(text) == "off") return 0;
    const double rate = tryParseNumber<double>(text).value_or(0);
    if (rate < 1 || rate > 1000)
        throw InputError("invalid --governor '{}': expected off, or a frame rate from 1 to 1000", text);
    return rate;
}

}  // namespace orbitone
