#pragma once

#include <string>

#include "params/registry.hpp"

// Converts parameter values to and from the syntax of presets and `--set`. The functions are thread-safe.
namespace orbitone {

/// Parses the value of a parameter that is not a text. Throws InputError if it is malformed or out of range.
float parseValue(const Parameter& parameter, std::string_view text);

/// `0.5`, `true` or `sphere`.
std::string formatValue(const Parameter& parameter, float value);
/// The shortest text that parses to `value`, with an exponent only below 0.0001: `100000`, not `1e+05`.
std::string formatNumber(float value);
/// `0 to 1`.
std::string formatRange(const ParameterDescriptor& descriptor);
std::string formatDefault(const Parameter& parameter);
std::string_view getKindName(ParameterKind kind);

}  // namespace orbitone
