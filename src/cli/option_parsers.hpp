#pragma once

#include <cstdint>
#include <string_view>

#include "core/frame_range.hpp"
#include "core/frame_rate.hpp"
#include "core/size.hpp"
#include "core/time.hpp"

namespace orbitone {

// Each throws InputError, naming the option and the expected format. Thread-safe.
Size parseSize(std::string_view text);
FrameRange parseRange(std::string_view text);
FrameRate parseFpsOption(std::string_view text);
Seconds parseDuration(std::string_view text);
Seconds parseStart(std::string_view text);
double parseTempo(std::string_view text);
/// Parses `--depth`.
bool parseIs16Bit(std::string_view text);
int parseCount(std::string_view text, std::string_view option, int maxCount);
std::uint32_t parseSeed(std::string_view text);
/// Returns 0 for `off`.
double parseGovernor(std::string_view text);

}  // namespace orbitone
