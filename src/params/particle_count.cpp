#include "params/particle_count.hpp"

#include <cmath>

#include "core/error.hpp"
#include "core/text_parsing.hpp"

namespace orbitone {

int parseParticleCount(std::string_view text) {
    std::string digits = toLowerCase(trimWhitespace(text));
    const double multiplier = digits.ends_with('m') ? 1e6 : digits.ends_with('k') ? 1e3 : 1;
    if (multiplier > 1) digits.pop_back();
    // In many locales 500.000 means 500000, so it must not parse as 500.
    const bool hasSeparator = multiplier == 1 && digits.find_first_of(".,") != std::string::npos;
    const double count = hasSeparator ? 0 : parseNumber(digits) * multiplier;
    if (count < 1 || count > kMaxParticleCount || std::abs(count - std::round(count)) > 1e-3) {
        throw InputError(
            "invalid particle count '{}': expected an integer from 1 to {}, for example 262144, 500k or 4M",
            text, kMaxParticleCount);
    }
    return static_cast<int>(std::lround(count));
}

}  // namespace orbitone
