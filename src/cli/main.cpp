#include <cstdio>
#include <cstdlib>
#include <print>

#include "audio/io/portaudio.hpp"
#include "cli/command_line.hpp"
#include "core/interrupt.hpp"
#include "core/log.hpp"
#include "live/live_command.hpp"
#include "offline/render_command.hpp"
#include "platform/signals.hpp"
#include "platform/terminal.hpp"

namespace orbitone {
namespace {

constexpr int kExitSuccess = 0;
constexpr int kExitFailure = 1;
constexpr int kExitInvalidInput = 2;
constexpr int kExitSignalBase = 128;

/// Makes an interrupt signal a stop request, and keeps logging from blocking the render thread.
void prepareRenderLoop() {
    installSignalHandlers();
    startLogBuffering();
}

// Each overload runs one command and returns its exit status.

int runCommand(const LiveOptions& options) {
    prepareRenderLoop();
    runLive(options);
    return kExitSuccess;
}

int runCommand(const RenderOptions& options) {
    prepareRenderLoop();
    runRender(options);
    return kExitSuccess;
}

int runCommand(const BenchOptions& options) {
    prepareRenderLoop();
    runBench(options);
    return kExitSuccess;
}

int runCommand(const AnalyzeOptions& options) {
    runAnalyze(options);
    return kExitSuccess;
}

int runCommand(const PresetsOptions& options) {
    listPresets(options);
    return kExitSuccess;
}

int runCommand(const ParamsOptions& options) {
    listParameters(options);
    return kExitSuccess;
}

int runCommand(const DevicesOptions& options) {
    listDevices(options);
    return kExitSuccess;
}

int runCommand(const CheckOptions& options) {
    return checkPresets(options) ? kExitSuccess : kExitInvalidInput;
}

int runCommand(const DoctorOptions& options) { return runDoctor(options) ? kExitSuccess : kExitFailure; }

int runCommand(const CompletionOptions& options) {
    std::print("{}", generateCompletionScript(describeCommandLine(), options.shell));
    return kExitSuccess;
}

int runCommand(const ManOptions& /*options*/) {
    std::print("{}", generateManPage(describeCommandLine()));
    return kExitSuccess;
}

int runCommandLine(const CommandLine& commandLine) {
    installTerminalLogSink(commandLine.isVerbose);
    return std::visit([](const auto& options) { return runCommand(options); }, commandLine.options);
}

int reportFailure(const char* message, int status) {
    logMessage("orbitone: {}", message);
    return status;
}

int runProgram(int argc, const char* const* argv) try {
    const std::optional<CommandLine> commandLine = parseCommandLine(argc, argv);
    const int status = commandLine ? runCommandLine(*commandLine) : kExitSuccess;
    return std::fflush(stdout) == 0 ? status : reportFailure("cannot write to standard output", kExitFailure);
} catch (const InputError& error) {
    return reportFailure(error.what(), kExitInvalidInput);
} catch (const InterruptedError& error) {
    return reportFailure(error.what(), kExitSignalBase + getInterruptSignal());
} catch (const std::bad_alloc&) {
    return reportFailure("not enough memory; try fewer --particles or a smaller --size", kExitFailure);
} catch (const std::exception& error) {
    return reportFailure(error.what(), kExitFailure);
}

}  // namespace
}  // namespace orbitone

// Skips exit handlers, since an audio thread may still be blocked in the library of a dead audio server.
int main(int argc, char** argv) {
    const int status = orbitone::runProgram(argc, argv);
    orbitone::shutDownAudio();
    orbitone::flushLog();
    std::_Exit(status);
}
