#include "platform/terminal.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <csignal>

#include "core/log.hpp"

namespace orbitone {
namespace {

int logDescriptor = STDERR_FILENO;

/// Async-signal-safe. It ignores errors, because a closed standard error must not stop a show.
void writeToLogDescriptor(std::string_view text) {
    while (!text.empty()) {
        const ssize_t count = ::write(logDescriptor, text.data(), text.size());
        if (count >= 0) {
            text.remove_prefix(count);
        } else if (errno == EAGAIN) {
            pollfd request{logDescriptor, POLLOUT, 0};
            poll(&request, 1, -1);
        } else if (errno != EINTR) {
            return;
        }
    }
}

void handleCrashSignal(int signalNumber) {
    constexpr std::string_view kMessage = "orbitone: crashed; --verbose shows the libraries' messages\n";
    [[maybe_unused]] const ssize_t count = ::write(logDescriptor, kMessage.data(), kMessage.size());
    std::signal(signalNumber, SIG_DFL);
    std::raise(signalNumber);
}

void discardLibraryOutput() {
    const int duplicate = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 3);
    if (duplicate < 0) return;
    logDescriptor = duplicate;
    const int nullDevice = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nullDevice, STDERR_FILENO);
    close(nullDevice);
    for (const int signalNumber : {SIGABRT, SIGSEGV}) std::signal(signalNumber, handleCrashSignal);
}

}  // namespace

void installTerminalLogSink(bool showsLibraryOutput) {
    if (!showsLibraryOutput) discardLibraryOutput();
    const bool isTerminal = isatty(logDescriptor) != 0;
    const auto writeMessage = [isTerminal, erasesLine = false](const LogMessage& message) mutable {
        const char* const prefix = erasesLine ? "\r\033[K" : "";
        erasesLine = message.isProgress && isTerminal;
        writeToLogDescriptor(formatText("{}{}{}", prefix, message.text, erasesLine ? "" : "\n"));
    };
    setLogSink({writeMessage, isTerminal ? 200ms : 5000ms});
}

}  // namespace orbitone
