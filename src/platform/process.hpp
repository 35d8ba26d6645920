#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/time.hpp"
#include "platform/file.hpp"

namespace orbitone {

class ProgramNotFoundError : public Error {
public:
    using Error::Error;
};

struct Pipe {
    File readEnd;
    File writeEnd;
};

/// `name` identifies the pipe in error messages.
Pipe createPipe(const std::string& name);

struct ExitStatus {
    int code = 0;
    int signalNumber = 0;  // 0 unless a signal terminated the process

    [[nodiscard]] bool isSuccess() const { return code == 0 && signalNumber == 0; }
};

/// A child process, run with no shell and in its own process group, which Ctrl-C does not reach.
/// ProcessReader, WatchedProcess and runFilterProcess build on it. Not thread-safe, except where stated.
class Process {
public:
    /// Starts `arguments[0]` from the PATH with the given standard streams. Throws ProgramNotFoundError if it
    /// is not installed, and Error for any other failure.
    Process(std::vector<std::string> arguments, const File& input, const File& output, const File& errors);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    /// Kills the process unless `wait` has returned.
    ~Process();

    /// Blocks until the process exits. Later calls return the same status.
    ExitStatus wait();
    /// As `wait`, but returns the exit code, and throws Error if a signal terminated the process.
    int waitForExitCode();

    /// Kills the process group, in case the program is a wrapper script. Thread-safe.
    void kill() const;
    /// Zero once `wait` has returned. Thread-safe.
    [[nodiscard]] Seconds getCpuTime() const;
    [[nodiscard]] const std::string& getProgram() const { return program_; }

private:
    std::string program_;
    int processId_ = 0;
    std::optional<ExitStatus> exitStatus_;
};

}  // namespace orbitone
