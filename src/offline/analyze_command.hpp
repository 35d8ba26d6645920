#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace orbitone {

/// The options of the `analyze` command. A value type.
struct AnalyzeOptions {
    std::vector<std::filesystem::path> files;
    std::filesystem::path outputDirectory;
    std::vector<std::string> overrides;  // `KEY=VALUE`, for parameters of global scope only
    bool overwrite = false;
};

/// Writes each file's event times and per-tick signals to `outputDirectory`. An unreadable file does not stop
/// the others; its InputError is thrown at the end. Throws InputError at the start if a result would replace
/// an input or, unless `overwrite` is set, anything but an earlier result. Thread-safe.
void runAnalyze(const AnalyzeOptions& options);

}  // namespace orbitone
