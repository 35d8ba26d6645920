#pragma once

#include <variant>

#include "cli/doctor.hpp"
#include "cli/listings.hpp"
#include "cli/manual.hpp"
#include "live/live_options.hpp"
#include "offline/analyze_command.hpp"
#include "offline/bench_command.hpp"
#include "offline/render_options.hpp"

namespace orbitone {

/// The alternative identifies the command.
using CommandOptions =
    std::variant<LiveOptions, RenderOptions, BenchOptions, AnalyzeOptions, PresetsOptions, ParamsOptions,
                 DevicesOptions, CheckOptions, DoctorOptions, CompletionOptions, ManOptions>;

/// The parsed command line. Each value is validated individually; combinations are not.
struct CommandLine {
    CommandOptions options;
    bool isVerbose = false;
};

/// Throws InputError. Returns nullopt after printing `--help` or `--version`. Main thread only.
std::optional<CommandLine> parseCommandLine(int argc, const char* const* argv);

Usage describeCommandLine();

}  // namespace orbitone
