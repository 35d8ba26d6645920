#include "platform/file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>
#include <utility>

#include "core/interrupt.hpp"
#include "core/stopwatch.hpp"
#include "platform/file_status.hpp"

namespace orbitone {
namespace fs = std::filesystem;

File File::create(const fs::path& path) { return openForWriting(path, O_TRUNC); }

File File::createNew(const fs::path& path) { return openForWriting(path, O_EXCL); }

File File::openForWriting(const fs::path& path, int flags) {
    std::error_code ignoredError;
    fs::create_directories(path.parent_path(), ignoredError);
    std::string name = path.string();
    File file(::open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | flags, 0666), std::move(name));
    if (file.descriptor_ < 0) file.throwSystemError("write");
    return file;
}

File File::open(const fs::path& path) {
    std::error_code error;
    if (!fs::is_regular_file(path, error))
        throw InputError("cannot read {}: {}", path.string(), error ? error.message() : "not a file");
    const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        throw InputError("cannot read {}: {}", path.string(), std::generic_category().message(errno));
    return {descriptor, path.string()};
}

File File::createTemporary() {
    const char* temporaryDirectory = std::getenv("TMPDIR");
    std::string name =
        fs::path(temporaryDirectory != nullptr ? temporaryDirectory : "/var/tmp") / "orbitone-XXXXXX";
    const int descriptor = mkostemp(name.data(), O_CLOEXEC);
    File file(descriptor, name);
    if (descriptor < 0) file.throwSystemError("write");
    unlink(name.c_str());
    return file;
}

// The descriptor is non-blocking, so that a write to a stalled reader can time out.
File File::openStandardOutput() {
    File file = openStandardStream(StandardStream::Output, "to standard output");
    file.flagsToRestore_ = fcntl(file.descriptor_, F_GETFL);
    fcntl(file.descriptor_, F_SETFL, file.flagsToRestore_ | O_NONBLOCK);
    return file;
}

bool File::isStandardOutputTerminal() { return isatty(STDOUT_FILENO) != 0; }

File::File(File&& other) noexcept
    : descriptor_(std::exchange(other.descriptor_, -1)),
      name_(std::move(other.name_)),
      flagsToRestore_(other.flagsToRestore_) {}

void File::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t writtenCount = ::write(descriptor_, bytes.data(), bytes.size());
        if (writtenCount >= 0) {
            bytes.remove_prefix(writtenCount);
        } else if (errno == EAGAIN) {
            waitUntilWritable();
        } else if (errno == EPIPE) {
            throw BrokenPipeError("cannot write {}: its reader has closed it", name_);
        } else if (errno != EINTR) {
            throwSystemError("write");
        }
    }
}

void File::waitUntilWritable() {
    constexpr Seconds kDrainTimeout = 5s;
    if (blockedTime_ > kDrainTimeout) throw BrokenPipeError("cannot write {}: its reader has stalled", name_);
    const Stopwatch stopwatch;
    pollfd request{descriptor_, POLLOUT, 0};
    poll(&request, 1, 100);
    if (hasDrainTimeout_ || getInterruptSignal() != 0) blockedTime_ += stopwatch.getElapsed();
}

void File::sync() {
    if (fsync(descriptor_) != 0 && errno != EINVAL)
        throwSystemError("write");  // EINVAL: a pipe cannot be synced
}

void File::close() {
    if (descriptor_ < 0) return;
    if (flagsToRestore_ >= 0) fcntl(descriptor_, F_SETFL, flagsToRestore_);
    ::close(std::exchange(descriptor_, -1));
}

std::string File::readAt(std::uint64_t offset, std::size_t length) const {
    std::string bytes(length, '\0');
    const ssize_t count = pread(descriptor_, bytes.data(), length, static_cast<off_t>(offset));
    if (count < 0) throwSystemError("read");
    bytes.resize(count);
    return bytes;
}

std::uint64_t File::getSize() const {
    struct stat status{};
    if (fstat(descriptor_, &status) != 0) throwSystemError("read");
    return status.st_size;
}

void File::throwSystemError(std::string_view operation) const {
    throw Error("cannot {} {}: {}", operation, name_, std::generic_category().message(errno));
}

}  // namespace orbitone
