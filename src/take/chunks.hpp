#pragma once

#include <optional>

#include "platform/file.hpp"

// A take is a signature followed by chunks. Each chunk has a checksum, so truncation or corruption loses only
// the affected chunks.
namespace orbitone {

inline constexpr std::string_view kHeaderChunk = "HEAD";
inline constexpr std::string_view kStepsChunk = "STEP";
inline constexpr std::string_view kStartChunk = "OPEN";
inline constexpr std::string_view kAudioChunk = "WAVE";
inline constexpr std::string_view kStripChunk = "SNAP";
inline constexpr std::string_view kCheckpointChunk = "MARK";
inline constexpr std::string_view kEndChunk = "DONE";

// The flags of a tick.
inline constexpr unsigned kSkippedTrailsBit = 1;
inline constexpr unsigned kFollowsSnapshotBit = 2;

inline constexpr std::size_t kMaxChunkBytes = std::size_t{1} << 30U;

std::string makeTakeSignature();
std::string makeChunk(std::string_view kind, std::string_view body);

struct Chunk {
    std::string kind;
    std::string body;
    std::string skippedPrefix;  // the first bytes of the corrupt region before this chunk, if any
    bool isRepaired = false;
};

/// Reads a take's chunks in order. Not thread-safe; blocks on I/O.
class ChunkReader {
public:
    /// Throws InputError unless the file has the signature of a supported take version.
    explicit ChunkReader(const std::filesystem::path& path);

    /// The next valid chunk, or nothing at the end of the file.
    std::optional<Chunk> readNext();
    void rewind();

    [[nodiscard]] std::uint32_t getVersion() const { return version_; }
    /// A checksum of all chunks read so far.
    [[nodiscard]] std::uint32_t getDigest() const { return digest_; }

private:
    std::optional<Chunk> readChunk();
    bool seekNextHeader();

    File file_;
    std::uint64_t fileSize_;
    std::uint64_t offset_ = 0;
    std::uint64_t rejectedBytes_ = 0;
    std::uint32_t version_ = 0;
    std::uint32_t digest_ = 0;
};

}  // namespace orbitone
