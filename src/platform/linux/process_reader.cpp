#include "platform/process_reader.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>

#include "core/interrupt.hpp"

namespace orbitone {
namespace {

constexpr std::size_t kMaxErrorBytes = 4096;
constexpr auto kReadPollInterval = 100ms;
/// An interrupted render still reads the audio of its last frames, so only a stalled read is cancelled.
constexpr Seconds kInterruptTimeout = 2s;

}  // namespace

ProcessReader::ProcessReader(const std::vector<std::string>& arguments, Seconds timeout)
    : timeout_(timeout),
      output_(createPipe("from " + arguments.at(0))),
      errors_(createPipe("from " + arguments[0])),
      process_(arguments, createPipe("to " + arguments[0]).readEnd, output_.writeEnd, errors_.writeEnd) {
    output_.writeEnd.close();
    errors_.writeEnd.close();
}

std::size_t ProcessReader::read(std::span<std::byte> bytes) {
    std::size_t byteCount = 0;
    while (byteCount < bytes.size()) {
        waitForOutput();
        if (!output_.readEnd.isOpen()) {
            exitCode_ = process_.waitForExitCode();
            break;
        }
        const ssize_t count =
            ::read(output_.readEnd.getDescriptor(), &bytes[byteCount], bytes.size() - byteCount);
        if (count < 0 && errno != EINTR)
            throw Error("cannot read from {}: {}", process_.getProgram(),
                        std::generic_category().message(errno));
        if (count == 0) output_.readEnd.close();
        if (count > 0) byteCount += count;
    }
    return byteCount;
}

// Returns when standard output is readable or both pipes are closed. It counts poll timeouts instead of
// reading a clock, so that the time for which this process is suspended is not a stall.
void ProcessReader::waitForOutput() {
    for (auto stalledTime = 0ms; output_.readEnd.isOpen() || errors_.readEnd.isOpen();) {
        std::array<pollfd, 2> requests{
            {{output_.readEnd.getDescriptor(), POLLIN, 0}, {errors_.readEnd.getDescriptor(), POLLIN, 0}}};
        if (poll(requests.data(), requests.size(), kReadPollInterval.count()) == 0)
            stalledTime += kReadPollInterval;
        if (requests[1].revents != 0) drainErrors();
        if (requests[0].revents != 0) return;
        if (stalledTime >= kInterruptTimeout) throwIfInterrupted();
        if (stalledTime >= timeout_)
            throw Error("{} wrote no output for {} s", process_.getProgram(), timeout_.count());
    }
}

void ProcessReader::drainErrors() {
    std::array<char, kMaxErrorBytes> buffer{};
    const ssize_t count = ::read(errors_.readEnd.getDescriptor(), buffer.data(), buffer.size());
    if (count == 0) errors_.readEnd.close();
    if (count > 0 && errorText_.size() < kMaxErrorBytes) errorText_.append(buffer.data(), count);
}

}  // namespace orbitone
