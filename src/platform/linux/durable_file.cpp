#include "platform/durable_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <tuple>

#include "platform/atomic_file.hpp"
#include "platform/file.hpp"

namespace orbitone {
namespace {

namespace fs = std::filesystem;

constexpr int kMaxLinkDepth = 40;

[[noreturn]] void throwWriteError(const fs::path& path, int errorNumber = errno) {
    throw Error("cannot write {}: {}", path.string(), std::generic_category().message(errorNumber));
}

/// Unlike fs::canonical, this also resolves a link whose target does not exist.
fs::path resolveLinks(fs::path path) {
    std::error_code ignoredError;
    for (int depth = 0; fs::is_symlink(path, ignoredError); ++depth) {
        if (depth == kMaxLinkDepth) throwWriteError(path, ELOOP);
        path = path.parent_path() / fs::read_symlink(path);
    }
    return path;
}

void syncParentDirectory(const fs::path& path) {
    const int descriptor = open((path.parent_path() / ".").c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) throwWriteError(path);
    File(descriptor, path.string()).sync();
}

void createDirectories(const fs::path& directory) {
    fs::path prefix;
    for (const fs::path& component : directory) {
        prefix /= component;
        if (mkdir(prefix.c_str(), 0777) == 0) {
            syncParentDirectory(prefix);
        } else if (errno != EEXIST) {
            throwWriteError(prefix);
        }
    }
}

}  // namespace

void writeDurably(const fs::path& path, std::string_view bytes) {
    const fs::path destination = resolveLinks(path);
    struct stat previous{};
    const bool exists = stat(destination.c_str(), &previous) == 0;
    if (exists && !S_ISREG(previous.st_mode))
        throw Error("cannot write {}: not a regular file", path.string());
    if (exists && access(destination.c_str(), W_OK) != 0) throwWriteError(path);
    createDirectories(destination.parent_path());

    PendingFile pending(destination);
    const int descriptor = open(pending.getTemporaryPath().c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                                exists ? 0600 : 0666);
    if (descriptor < 0) throwWriteError(path);
    File file(descriptor, path.string());
    if (exists) {
        // Each may fail: only root can change an owner, and FAT has no modes.
        std::ignore = fchown(descriptor, previous.st_uid, previous.st_gid);
        std::ignore = fchmod(descriptor, previous.st_mode & 07777U);
    }
    file.write(bytes);
    file.sync();
    pending.commit();
    syncParentDirectory(destination);
}

void renameDurably(const fs::path& source, const fs::path& destination) {
    fs::rename(source, destination);
    syncParentDirectory(destination);
}

}  // namespace orbitone
