#pragma once

#include <string>

#include "audio/io/audio_input.hpp"
#include "editor/settings_file.hpp"
#include "preset/preset.hpp"

namespace orbitone {

struct CheckResult {
    std::string description;
    std::string fix;  // empty if the check passed
};

// Each may throw, which the caller reports as a failed check. Main thread only.

/// Requires a WindowSystem.
CheckResult checkMonitors();
/// Requires a GL context.
CheckResult checkGpu(Size outputSize);
CheckResult checkInput(const AudioInput& input);
CheckResult checkMidi();
CheckResult checkDisk();
CheckResult checkConfig(const SettingsFile& settings);
/// Estimates the particle count that sustains 60 fps. Requires a GL context.
CheckResult checkSpeed(const std::vector<PresetPtr>& setList, Size outputSize);

}  // namespace orbitone
