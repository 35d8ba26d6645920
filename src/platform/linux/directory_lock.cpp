#include "platform/directory_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <array>

namespace orbitone {

DirectoryLock::~DirectoryLock() {
    if (descriptor_ >= 0) close(descriptor_);
}

bool DirectoryLock::lock(Mode mode) {
    constexpr std::array kOperations{LOCK_UN, LOCK_SH, LOCK_EX, LOCK_EX | LOCK_NB};
    if (descriptor_ < 0) descriptor_ = open(directory_.c_str(), O_RDONLY | O_CLOEXEC);
    return flock(descriptor_, kOperations.at(static_cast<std::size_t>(mode))) == 0;
}

}  // namespace orbitone
