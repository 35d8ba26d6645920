#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <vector>

#include "platform/file_status.hpp"
#include "video/output/png_sequence.hpp"

namespace orbitone {

/// Checks the paths of one run before it writes anything. The `add` methods for outputs throw InputError if
/// the output would replace an input or another output, directly or through a link. Not thread-safe.
class OutputGuard {
public:
    /// Add every input before the first output. A path that does not exist is ignored.
    void addInput(const std::filesystem::path& path);

    void addSequence(const PngSequence& sequence);
    void addFile(const std::filesystem::path& path);
    /// For a file that an OutputReservation writes: adds its partial path too.
    void addStagedFile(const std::filesystem::path& path);

private:
    void requireNotInput(const std::filesystem::path& path) const;

    std::map<FileId, std::filesystem::path> inputs_;
    std::vector<PngSequence> sequences_;
    std::set<std::filesystem::path> files_;        // resolved
    std::set<std::filesystem::path> directories_;  // resolved; every ancestor of an output
};

}  // namespace orbitone
