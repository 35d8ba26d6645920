#include "platform/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <ctime>

namespace orbitone {

Pipe createPipe(const std::string& name) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        throw Error("cannot create a pipe {}: {}", name, std::generic_category().message(errno));
    return {{ends[0], name}, {ends[1], name}};
}

Process::Process(std::vector<std::string> arguments, const File& input, const File& output,
                 const File& errors)
    : program_(arguments.at(0)) {
    std::vector<char*> argv(arguments.size() + 1);
    std::ranges::transform(arguments, argv.begin(), [](std::string& argument) { return argument.data(); });
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input.getDescriptor(), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output.getDescriptor(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, errors.getDescriptor(), STDERR_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int error = posix_spawnp(&processId_, argv[0], &actions, &attributes, argv.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error == ENOENT) throw ProgramNotFoundError("{} is not installed", program_);
    if (error != 0) throw Error("cannot run {}: {}", program_, std::generic_category().message(error));
}

Process::~Process() {
    if (!exitStatus_) kill();
    wait();
}

ExitStatus Process::wait() {
    if (exitStatus_) return *exitStatus_;
    int status = 0;
    while (waitpid(processId_, &status, 0) < 0 && errno == EINTR) {
    }
    return exitStatus_.emplace(WIFSIGNALED(status) ? ExitStatus{.signalNumber = WTERMSIG(status)}
                                                   : ExitStatus{.code = WEXITSTATUS(status)});
}

int Process::waitForExitCode() {
    const ExitStatus status = wait();
    if (status.signalNumber != 0) throw Error("{} was killed by signal {}", program_, status.signalNumber);
    return status.code;
}

void Process::kill() const { ::kill(-processId_, SIGKILL); }

Seconds Process::getCpuTime() const {
    clockid_t cpuClock{};
    timespec cpuTime{};
    if (clock_getcpuclockid(processId_, &cpuClock) == 0) clock_gettime(cpuClock, &cpuTime);
    return std::chrono::seconds(cpuTime.tv_sec) + std::chrono::nanoseconds(cpuTime.tv_nsec);
}

}  // namespace orbitone
