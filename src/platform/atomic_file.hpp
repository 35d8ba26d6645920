#pragma once

#include <filesystem>
#include <string_view>

namespace orbitone {

/// A file that is written under a hidden temporary name and renamed when it is complete. Not thread-safe.
class PendingFile {
public:
    explicit PendingFile(std::filesystem::path destination);
    PendingFile(const PendingFile&) = delete;
    PendingFile& operator=(const PendingFile&) = delete;
    /// Deletes the file unless it was committed.
    ~PendingFile();

    /// The destination name of a temporary file that a crash left behind; empty for any other `path`.
    static std::string getTargetName(const std::filesystem::path& path);

    [[nodiscard]] const std::filesystem::path& getTemporaryPath() const { return temporaryPath_; }
    void commit();

private:
    std::filesystem::path destination_;
    std::filesystem::path temporaryPath_;
};

/// Replaces the contents of `path` with `bytes`, or leaves it unchanged and throws Error.
void writeAtomically(const std::filesystem::path& path, std::string_view bytes);

}  // namespace orbitone
