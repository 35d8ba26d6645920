#pragma once

#include <atomic>
#include <thread>

#include "platform/process.hpp"

namespace orbitone {

/// A child process that is fed through its standard input, such as an encoder, and that cannot block
/// quitting. After startTimeout() or an interrupt signal, it is killed once it has made no progress for 5 s.
/// Progress is input accepted, CPU time used or a change to `outputPath`. Not thread-safe, except where
/// stated.
class WatchedProcess {
public:
    /// Throws as Process does.
    WatchedProcess(const std::vector<std::string>& arguments, std::filesystem::path outputPath);
    /// Starts the timeout, closes the input and waits, so that the process can complete its file.
    ~WatchedProcess();

    /// Thread-safe.
    void startTimeout() { hasTimeout_ = true; }

    /// Writes to its standard input. Throws Error, with getStderrTail(), if it has exited or timed out.
    void write(std::string_view bytes);
    /// Closes its standard input and waits for it to exit. Throws Error if it failed or timed out.
    void wait();
    /// As `wait`, and any output on standard error is a failure too: ffmpeg can exit with 0 on a full disk.
    void expectSuccess();

    /// All of its standard output so far.
    [[nodiscard]] std::string readOutput() const { return output_.readAt(0, output_.getSize()); }
    /// The last lines of its standard error, joined into one printable line.
    [[nodiscard]] std::string getStderrTail() const;

private:
    ExitStatus closeAndWait();
    [[noreturn]] void throwFailure();
    void watchProgress(const std::stop_token& stopToken);

    std::filesystem::path outputPath_;
    Pipe input_;
    File output_ = File::createTemporary();
    File errors_ = File::createTemporary();
    Process process_;
    std::atomic<std::uint64_t> writeCount_ = 0;
    std::atomic<bool> hasTimeout_ = false;
    std::atomic<bool> hasTimedOut_ = false;
    std::jthread watchdog_;
};

}  // namespace orbitone
