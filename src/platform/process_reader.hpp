#pragma once

#include <span>

#include "platform/process.hpp"

namespace orbitone {

/// Streams the standard output of a child process. Destruction kills the process. Not thread-safe.
class ProcessReader {
public:
    /// Throws as Process does.
    explicit ProcessReader(const std::vector<std::string>& arguments, Seconds timeout = 20s);

    /// Returns the byte count, which is below `bytes.size()` only once the process has exited.
    /// Throws Error if the process is killed or writes nothing for `timeout`.
    std::size_t read(std::span<std::byte> bytes);

    /// Valid after a short `read`.
    [[nodiscard]] int getExitCode() const { return exitCode_; }
    /// The first few kilobytes of standard error.
    [[nodiscard]] const std::string& getErrorText() const { return errorText_; }

private:
    void waitForOutput();
    void drainErrors();

    Seconds timeout_;
    Pipe output_;
    Pipe errors_;
    Process process_;
    std::string errorText_;
    int exitCode_ = 0;
};

}  // namespace orbitone
