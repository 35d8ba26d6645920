#include "runner/stats_file.hpp"

#include "core/json.hpp"
#include "platform/atomic_file.hpp"
#include "platform/file_status.hpp"
#include "platform/output_path.hpp"

namespace orbitone {
namespace {

namespace fs = std::filesystem;

/// Whether writing stats to `path` would destroy anything but earlier stats.
bool hasOtherContent(const fs::path& path) {
    constexpr std::size_t kMaxStatsBytes = 1U << 16U;
    std::error_code errorCode;
    if (!fs::is_regular_file(path, errorCode) || findStandardStream(path)) return false;
    const std::string text = File::open(path).readAt(0, kMaxStatsBytes);
    return !text.empty() &&
           !isJsonObjectWithKeys(text, {"frames", "ms_per_frame", "gl_renderer", "gl_objects"});
}

}  // namespace

void StatsFile::checkPath(const std::optional<std::string>& path, bool overwrite, OutputGuard& guard) {
    if (!path) return;
    withErrorContext("--stats", [&] {
        checkOutputPath(*path, true);
        guard.addFile(*path);
        checkOutputPath(*path, overwrite || !hasOtherContent(*path));
    });
}

StatsFile::StatsFile(const std::optional<std::string>& path) try : path_(path) {
    if (!path) return;
    overwrite_ = hasOtherContent(*path);
    std::error_code errorCode;
    if (const std::optional<StandardStream> stream = findStandardStream(*path)) {
        stream_.emplace(openStandardStream(*stream, *path));
    } else if (fs::is_other(*path, errorCode) || fs::file_size(*path, errorCode) == 0) {
        stream_.emplace(File::create(*path));
    } else {
        const fs::path directory = resolvePath(*path).parent_path();
        fs::create_directories(directory, errorCode);
        requireWritable(directory, *path);
    }
} catch (const Error& error) {
    throw InputError("--stats: {}", error.what());
}

void StatsFile::write(const std::function<std::string()>& makeJson) {
    if (stream_) return stream_->write(makeJson());
    if (!path_) return;
    checkOutputPath(*path_, overwrite_ || !hasOtherContent(*path_));  // it may have appeared during the run
    writeAtomically(resolvePath(*path_), makeJson());
}

bool StatsFile::isStandardOutput() const {
    return path_ && findStandardStream(*path_) == StandardStream::Output;
}

}  // namespace orbitone
