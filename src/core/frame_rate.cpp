#include "core/frame_rate.hpp"

#include <numeric>

#include "core/error.hpp"
#include "core/text_parsing.hpp"
#include "core/tick.hpp"

namespace orbitone {
namespace {

constexpr double kMinFramesPerSecond = 0.001;
constexpr double kMaxFramesPerSecond = 1000;

FrameRate convertDecimalRate(double rate) {
    for (const int nominalRate : {24, 30, 48, 60, 120, 240}) {
        const FrameRate ntsc{nominalRate * 1000, 1001};
        if (std::abs(rate - ntsc.getFramesPerSecond()) < 0.005) return ntsc;
    }
    constexpr std::int64_t kDenominator = 1000000;
    return {std::llround(rate * kDenominator), kDenominator};
}

}  // namespace

std::int64_t FrameRate::countTicksBefore(std::int64_t frame) const {
    return (frame * denominator * kTicksPerSecond + numerator - 1) / numerator;
}

std::int64_t FrameRate::countFramesIn(Seconds duration) const {
    constexpr double kRoundingError = 1e-6;  // 0.1 s at 30 fps is 3 frames, not 3.0000000000000004
    return static_cast<std::int64_t>(std::ceil(duration.count() * getFramesPerSecond() - kRoundingError));
}

FrameRate parseFrameRate(std::string_view text) {
    FrameRate rate{0, 1};
    if (const std::size_t slashIndex = text.find('/'); slashIndex != std::string_view::npos) {
        rate = {tryParseNumber<int>(text.substr(0, slashIndex)).value_or(0),
                tryParseNumber<int>(text.substr(slashIndex + 1)).value_or(0)};
    } else if (const double decimal = tryParseNumber<double>(text).value_or(0);
               std::abs(decimal) <= kMaxFramesPerSecond) {
        rate = convertDecimalRate(decimal);
    }
    if (rate.denominator <= 0 || rate.getFramesPerSecond() < kMinFramesPerSecond ||
        rate.getFramesPerSecond() > kMaxFramesPerSecond) {
        throw InputError(
            "invalid --fps '{}': expected a rate from {} to {}, for example 60, 29.97 or 30000/1001", text,
            kMinFramesPerSecond, kMaxFramesPerSecond);
    }
    const std::int64_t divisor = std::gcd(rate.numerator, rate.denominator);
    return {rate.numerator / divisor, rate.denominator / divisor};
}

}  // namespace orbitone
