#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/size.hpp"

namespace orbitone {

/// The options of the `doctor` command. A value type.
struct DoctorOptions {
    std::vector<std::string> presets;
    std::optional<std::string> input;
    std::optional<Size> size;
    bool printsJson = false;
};

/// Checks the monitors, GPU, audio input, MIDI, disk, configuration and speed, and prints the results.
/// Returns whether an OpenGL context is available. Main thread only.
bool runDoctor(const DoctorOptions& options);

}  // namespace orbitone
