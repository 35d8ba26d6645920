#pragma once

#include <nlohmann/json.hpp>

namespace orbitone {

struct LenientJson {
    /// An object. A malformed value, or an array element that contains one, is `discarded`.
    nlohmann::ordered_json document;
    std::string syntaxError;  // the first error; empty for valid JSON, which may have comments
    bool isLossless = true;   // whether serialising `document` preserves all of the input
};

/// Parses the well-formed parts of a JSON object. Throws InputError if it is nested too deeply or exceeds
/// `maxValueCount`. Thread-safe.
LenientJson parseLenientJson(std::string_view text, std::size_t maxValueCount);

}  // namespace orbitone
