#pragma once

#include <atomic>
#include <filesystem>
#include <span>
#include <string>

#include "core/error.hpp"
#include "core/time.hpp"

namespace orbitone {

/// The reader of a pipe has closed it or has stalled.
class BrokenPipeError : public Error {
public:
    using Error::Error;
};

/// An open file or pipe, unbuffered. Failures throw Error with its name. Not thread-safe, except where
/// stated.
class File {
public:
    /// Creates or truncates `path`, and creates missing parent directories.
    static File create(const std::filesystem::path& path);
    /// As create(), but fails if `path` exists.
    static File createNew(const std::filesystem::path& path);
    /// Throws InputError unless `path` is a readable regular file.
    static File open(const std::filesystem::path& path);
    /// An unnamed file, on disk rather than in memory, that is deleted when it is closed.
    static File createTemporary();
    static File openStandardOutput();
    static bool isStandardOutputTerminal();

    File(int descriptor, std::string name) : descriptor_(descriptor), name_(std::move(name)) {}
    File(File&& other) noexcept;
    File& operator=(File&&) = delete;
    ~File() { close(); }

    void write(std::string_view bytes);
    /// Blocks until the written data is on disk.
    void sync();
    void close();

    /// Starts the drain timeout: `write` throws BrokenPipeError once it has blocked for 5 s in total.
    /// Thread-safe.
    void startDrainTimeout() { hasDrainTimeout_ = true; }

    /// Returns fewer than `length` bytes only at the end of the file.
    [[nodiscard]] std::string readAt(std::uint64_t offset, std::size_t length) const;
    [[nodiscard]] std::uint64_t getSize() const;
    [[nodiscard]] bool isOpen() const { return descriptor_ >= 0; }
    [[nodiscard]] int getDescriptor() const { return descriptor_; }
    [[nodiscard]] const std::string& getName() const { return name_; }

    /// Calls `callback` with each consecutive chunk of the file.
    template <typename Callback>
    void forEachChunk(Callback callback) const {
        constexpr std::size_t kChunkBytes = 1U << 20U;
        for (std::uint64_t offset = 0, end = getSize(); offset < end; offset += kChunkBytes)
            callback(readAt(offset, kChunkBytes));
    }

private:
    static File openForWriting(const std::filesystem::path& path, int flags);
    void waitUntilWritable();
    [[noreturn]] void throwSystemError(std::string_view operation) const;

    int descriptor_;
    std::string name_;
    int flagsToRestore_ = -1;
    std::atomic<bool> hasDrainTimeout_ = false;
    Seconds blockedTime_{};
};

}  // namespace orbitone
