#pragma once

#include <string>
#include <vector>

namespace orbitone {

struct PresetsOptions {
    bool printsJson = false;
};

struct ParamsOptions {
    bool printsJson = false;
    bool printsMarkdown = false;
};

struct DevicesOptions {
    bool printsJson = false;
};

struct CheckOptions {
    std::vector<std::string> presets;
    bool printsJson = false;
};

// The listing commands print to standard output. Main thread only.
void listPresets(const PresetsOptions& options);
void listParameters(const ParamsOptions& options);
void listDevices(const DevicesOptions& options);

/// Prints the result for each preset, and returns whether all are valid.
bool checkPresets(const CheckOptions& options);

}  // namespace orbitone
