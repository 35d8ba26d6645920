#include "platform/file_status.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace orbitone {
namespace {

namespace fs = std::filesystem;

int getStreamDescriptor(StandardStream stream) {
    return stream == StandardStream::Output ? STDOUT_FILENO : STDERR_FILENO;
}

}  // namespace

std::optional<FileId> getFileId(const fs::path& path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0) return std::nullopt;
    return FileId{status.st_dev, status.st_ino};
}

void requireWritable(const fs::path& path, const fs::path& reportedPath) {
    if (access(path.c_str(), W_OK) == 0) return;
    const std::string cause = std::generic_category().message(errno);
    throw Error("cannot write {}: {}", (reportedPath.empty() ? path : reportedPath).string(), cause);
}

std::optional<StandardStream> findStandardStream(const fs::path& path) {
    const std::optional<FileId> fileId = getFileId(path);
    for (const StandardStream stream : {StandardStream::Output, StandardStream::Error}) {
        struct stat status{};
        if (fstat(getStreamDescriptor(stream), &status) == 0 &&
            fileId == FileId{status.st_dev, status.st_ino})
            return stream;
    }
    return std::nullopt;
}

File openStandardStream(StandardStream stream, std::string name) {
    const int descriptor = fcntl(getStreamDescriptor(stream), F_DUPFD_CLOEXEC, 3);
    if (descriptor < 0) throw Error("cannot write {}: {}", name, std::generic_category().message(errno));
    return {descriptor, std::move(name)};
}

fs::path getStandardOutputPath() { return "/dev/stdout"; }

fs::path getDescriptorPath(const File& file) {
    return formatText("/proc/{}/fd/{}", getpid(), file.getDescriptor());
}

}  // namespace orbitone
