#include "platform/output_lock.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <random>

#include "core/deflate.hpp"
#include "core/time.hpp"
#include "platform/output_path.hpp"

namespace orbitone {
namespace {

namespace fs = std::filesystem;

// A frame's lock offset is its number. A file's is this plus the checksum of its name.
constexpr std::int64_t kFirstFileOffset = std::int64_t{1} << 62U;
constexpr int kMaxAttemptCount = 8;

}  // namespace

OutputLock::OutputLock(const fs::path& file) {
    const fs::path resolved = resolvePath(file);
    directory_ = resolved.parent_path();
    const std::int64_t offset = kFirstFileOffset + computeCrc32(resolved.filename().string());
    acquire(file, {offset, offset + 1});
}

OutputLock::OutputLock(const fs::path& directory, FrameRange range) : directory_(resolvePath(directory)) {
    acquire(directory, {range.first, std::min(range.end, kFirstFileOffset)});
}

OutputLock::~OutputLock() {
    if (directory_ == existingAncestor_ || !tryLock({})) return;
    while (directory_ != existingAncestor_ && rmdir(directory_.c_str()) == 0)
        directory_ = directory_.parent_path();
}

void OutputLock::acquire(const fs::path& output, FrameRange offsets) {
    std::error_code error;
    existingAncestor_ = directory_;
    while (existingAncestor_.has_relative_path() && !fs::exists(existingAncestor_, error))
        existingAncestor_ = existingAncestor_.parent_path();
    // Two simultaneous attempts can both fail, so each retries after a random backoff.
    for (int attempt = 0; attempt < kMaxAttemptCount; ++attempt) {
        fs::create_directories(directory_, error);
        const int descriptor = ::open(directory_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
        if (descriptor < 0) {
            throw Error("cannot write {}: {}", output.string(),
                        error ? error.message() : std::generic_category().message(errno));
        }
        handle_.emplace(descriptor, output.string());
        if (tryLock(offsets) && fs::exists(directory_, error)) return;
        handle_.reset();
        sleepFor(std::random_device{}() % 1000 * 5us);
    }
    throw InputError("{} is already being written by another render or recording", output.string());
}

// A directory takes only read locks, so this sets one and then tests for any other.
bool OutputLock::tryLock(FrameRange offsets) {
    struct flock lock{
        .l_type = F_RDLCK, .l_whence = SEEK_SET, .l_start = offsets.first, .l_len = offsets.getCount()};
    if (fcntl(handle_->getDescriptor(), F_OFD_SETLK, &lock) != 0)
        return true;  // the file system has no locks
    lock.l_type = F_WRLCK;
    return fcntl(handle_->getDescriptor(), F_OFD_GETLK, &lock) != 0 || lock.l_type == F_UNLCK;
}

}  // namespace orbitone
