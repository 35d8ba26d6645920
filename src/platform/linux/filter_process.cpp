#include "platform/filter_process.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include "core/text_parsing.hpp"
#include "platform/process.hpp"

namespace orbitone {
namespace {

File createMemoryFile(std::string_view contents = {}) {
    File file(memfd_create("orbitone", MFD_CLOEXEC), "a file in memory");
    if (pwrite(file.getDescriptor(), contents.data(), contents.size(), 0) != std::ssize(contents))
        throw Error("cannot create a file in memory: {}", std::generic_category().message(errno));
    return file;
}

}  // namespace

std::string runFilterProcess(const std::vector<std::string>& arguments, std::string_view input,
                             const ProcessLimits& limits) try {
    constexpr std::size_t kMaxMessageBytes = 300;
    std::vector<std::string> command{"prlimit", formatText("--cpu={}", limits.maxCpuTime.count()),
                                     formatText("--data={}", limits.maxMemoryBytes), "--core=0"};
    command.append_range(arguments);
    const std::string& program = arguments.at(0);
    const File output = createMemoryFile();
    const File errors = createMemoryFile();
    const ExitStatus status = Process(command, createMemoryFile(input), output, errors).wait();
    if (status.signalNumber != 0) {
        throw Error("{} ended on signal {}; its limits are {} s of CPU time and {:.3g} GiB", program,
                    status.signalNumber, limits.maxCpuTime.count(),
                    static_cast<double>(limits.maxMemoryBytes) / (1U << 30U));
    }
    if (status.code != 0) {
        const std::string message = toPrintable(trimWhitespace(errors.readAt(0, kMaxMessageBytes)));
        throw message.empty() ? Error("{} failed: exit status {}", program, status.code)
                              : Error("{}", message);
    }
    if (output.getSize() > limits.maxOutputBytes)
        throw Error("{} wrote {} bytes, and the limit is {}", program, output.getSize(),
                    limits.maxOutputBytes);
    return output.readAt(0, output.getSize());
} catch (const Error& error) {
    throw InputError("{}", error.what());
}

}  // namespace orbitone
