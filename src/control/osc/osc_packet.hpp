#pragma once

#include <string>
#include <variant>
#include <vector>

#include "audio/analysis/signals.hpp"

namespace orbitone {

/// A decoded OSC message. A plain value; the functions below are thread-safe.
struct OscMessage {
    std::string address;
    std::vector<std::variant<float, std::string>> arguments;  // true is 1 and false is 0
};

inline constexpr int kMaxOscBundleDepth = 8;

/// Returns the messages of `packet` in order, with bundles flattened. Throws InputError if it is malformed.
std::vector<OscMessage> decodeOsc(std::string_view packet);

/// Encodes `signals` as one bundle that fits in an Ethernet frame.
std::string encodeSignals(const Signals& signals);

}  // namespace orbitone
