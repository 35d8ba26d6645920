#pragma once

#include "audio/analysis/settings.hpp"
#include "params/values.hpp"

namespace orbitone {

/// The analyser's settings from the `audio.*` parameters. Thread-safe.
AnalysisSettings getAnalysisSettings(const ParameterValues& values);

}  // namespace orbitone
