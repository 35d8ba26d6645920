#include "platform/watched_process.hpp"

#include <algorithm>

#include "core/interrupt.hpp"
#include "core/text.hpp"

namespace orbitone {
namespace {

constexpr auto kProgressTimeout = 5s;
// Polls are counted instead of time, so that suspending this process does not cause a timeout.
constexpr auto kProgressPollInterval = 100ms;

}  // namespace

WatchedProcess::WatchedProcess(const std::vector<std::string>& arguments, std::filesystem::path outputPath)
    : outputPath_(std::move(outputPath)),
      input_(createPipe("to " + arguments.at(0))),
      process_(arguments, input_.readEnd, output_, errors_),
      watchdog_([this](const std::stop_token& stopToken) { watchProgress(stopToken); }) {
    input_.readEnd.close();
}

WatchedProcess::~WatchedProcess() {
    startTimeout();
    closeAndWait();
}

void WatchedProcess::write(std::string_view bytes) {
    if (!input_.writeEnd.isOpen()) throwFailure();
    try {
        input_.writeEnd.write(bytes);
    } catch (const BrokenPipeError&) {
        throwFailure();
    }
    ++writeCount_;
}

void WatchedProcess::wait() {
    if (!closeAndWait().isSuccess()) throwFailure();
}

void WatchedProcess::expectSuccess() {
    wait();
    if (errors_.getSize() > 0) throwFailure();
}

std::string WatchedProcess::getStderrTail() const {
    constexpr std::uint64_t kMaxTailBytes = 400;
    const std::uint64_t size = errors_.getSize();
    std::string text = errors_.readAt(size - std::min(size, kMaxTailBytes), kMaxTailBytes);
    if (size > kMaxTailBytes && text.find('\n') < text.size() - 1) text.erase(0, text.find('\n') + 1);
    text.erase(text.find_last_not_of(" \n") + 1);
    std::ranges::replace(text, '\n', ' ');
    return toPrintable(text);
}

ExitStatus WatchedProcess::closeAndWait() {
    input_.writeEnd.close();
    const ExitStatus status = process_.wait();
    watchdog_.request_stop();
    return status;
}

void WatchedProcess::throwFailure() {
    closeAndWait();
    if (hasTimedOut_) {
        throw Error("{} made no progress for {} s and was killed, so {} is incomplete", process_.getProgram(),
                    kProgressTimeout.count(), outputPath_.string());
    }
    const int exitCode = process_.waitForExitCode();
    const std::string tail = getStderrTail();
    throw Error("{} failed: {}", process_.getProgram(),
                tail.empty() ? formatText("exit status {}", exitCode) : tail);
}

void WatchedProcess::watchProgress(const std::stop_token& stopToken) {
    const auto getProgress = [&] {
        std::error_code ignoredError;
        return std::tuple{writeCount_.load(), static_cast<std::int64_t>(process_.getCpuTime() / 100ms),
                          std::filesystem::last_write_time(outputPath_, ignoredError)};
    };
    decltype(getProgress()) progress;
    for (auto idleTime = 0ms; idleTime < kProgressTimeout;) {
        if (!sleepFor(kProgressPollInterval, stopToken)) return;
        if (!hasTimeout_ && getInterruptSignal() == 0) continue;
        const auto previous = std::exchange(progress, getProgress());
        idleTime = progress == previous ? idleTime + kProgressPollInterval : 0ms;
    }
    hasTimedOut_ = true;
    process_.kill();
}

}  // namespace orbitone
