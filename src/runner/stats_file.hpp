#pragma once

#include <functional>
#include <optional>
#include <string>

#include "platform/file.hpp"
#include "video/output/output_guard.hpp"

namespace orbitone {

/// The optional file of `--stats`. An existing file is unchanged until write(). Not thread-safe.
class StatsFile {
public:
    /// Throws InputError if `guard` rejects `path`, or if it holds anything but stats and `overwrite` is
    /// false.
    static void checkPath(const std::optional<std::string>& path, bool overwrite, OutputGuard& guard);

    /// Call it at the start of a run, after checkPath(). Throws InputError if `path` cannot be written.
    explicit StatsFile(const std::optional<std::string>& path);

    /// Calls `makeJson` only if there is a file, since counting GL objects is slow.
    void write(const std::function<std::string()>& makeJson);

    [[nodiscard]] bool isStandardOutput() const;

private:
    std::optional<std::string> path_;
    std::optional<File> stream_;  // for a path that is written directly instead of being replaced
    bool overwrite_ = false;
};

}  // namespace orbitone
