#include "platform/signals.hpp"

#include <atomic>
#include <csignal>
#include <ctime>

#include "core/interrupt.hpp"

namespace orbitone {
namespace {

std::atomic<std::time_t> firstSignalTime = 0;

// `timeout` and `sudo` deliver a signal twice, so only a repeat after 2 s terminates the process.
void handleInterruptSignal(int signalNumber) {
    const std::time_t now = std::time(nullptr);
    if (getInterruptSignal() == 0) {
        firstSignalTime = now;
        setInterruptSignal(signalNumber);
    } else if (now - firstSignalTime >= 2) {
        std::signal(signalNumber, SIG_DFL);
        std::raise(signalNumber);
    }
}

}  // namespace

void installSignalHandlers() {
    for (const int signalNumber : {SIGINT, SIGTERM, SIGHUP}) {
        const bool wasIgnored = std::signal(signalNumber, handleInterruptSignal) == SIG_IGN;
        if (wasIgnored && signalNumber == SIGHUP) std::signal(signalNumber, SIG_IGN);  // under nohup
    }
    // Under `stty tostop`, SIGTTOU would suspend a background job at its first log message.
    for (const int signalNumber : {SIGPIPE, SIGXFSZ, SIGTTOU}) std::signal(signalNumber, SIG_IGN);
}

}  // namespace orbitone
