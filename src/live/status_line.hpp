#pragma once

#include <array>
#include <string>

#include "control/state_snapshot.hpp"

namespace orbitone {

/// Logs changes of the performance state. Not thread-safe.
class StatusLine {
public:
    /// The preset, the audio input, and the four switches.
    using Fields = std::array<std::string, 6>;

    StatusLine();

    /// Logs each field that has changed since the last call.
    void logChanges(const StateSnapshot& state);
    /// Logs the macros that have changed since the last call, unless `isQuiet`.
    void logMacroChanges(const StateSnapshot& state, bool isQuiet);

private:
    Fields loggedFields_;
    std::size_t macroPresetIndex_ = std::numeric_limits<std::size_t>::max();
    std::array<float, kMacroCount> loggedMacros_{};
};

/// The fields that differ from their defaults, the tempo, the frame rate, the recording status, and those
/// `notices` that are not empty. Thread-safe.
std::string formatWindowTitle(const StateSnapshot& state, const std::vector<std::string>& notices);

}  // namespace orbitone
