#include "take/chunks.hpp"

#include "core/deflate.hpp"
#include "core/interrupt.hpp"
#include "take/bytes.hpp"
#include "take/take.hpp"

namespace orbitone {
namespace {

constexpr std::string_view kMagic = "ORBITAKE";
constexpr std::size_t kKindBytes = 4;
constexpr std::size_t kChunkHeaderBytes = kKindBytes + 2 * sizeof(std::uint32_t);

/// Corrects `body` if exactly one changed byte explains `syndrome`, the XOR of its stored and actual CRC-32.
bool repairByte(std::string& body, std::uint32_t syndrome) {
    constexpr std::uint32_t kPolynomial = 0xedb88320;
    std::optional<std::pair<std::size_t, std::uint32_t>> error;
    // Reversing the CRC register to the changed byte leaves only its error pattern.
    for (std::size_t index = body.size(); index-- > 0;) {
        for (int bit = 0; bit < 8; ++bit)
            syndrome = (syndrome >> 31U) != 0 ? (syndrome ^ kPolynomial) << 1U | 1U : syndrome << 1U;
        if (syndrome > 0xff) continue;
        if (error) return false;
        error = {index, syndrome};
    }
    if (error)
        body[error->first] =
            static_cast<char>(static_cast<unsigned char>(body[error->first]) ^ error->second);
    return error.has_value();
}

}  // namespace

std::string makeTakeSignature() {
    ByteWriter out;
    out.writeBytes(kMagic);
    out.writeNumber(kTakeVersion);
    return out.getBytes();
}

std::string makeChunk(std::string_view kind, std::string_view body) {
    if (body.size() > kMaxChunkBytes)
        throw Error("a take chunk of {} bytes exceeds the limit of {}; use smaller media files", body.size(),
                    kMaxChunkBytes);
    ByteWriter out;
    out.writeBytes(kind);
    out.writeNumber(computeCrc32(body, computeCrc32(kind)));
    out.writeText(body);
    return out.getBytes();
}

ChunkReader::ChunkReader(const std::filesystem::path& path)
    : file_(File::open(path)), fileSize_(file_.getSize()) {
    rewind();
    const std::string signature = file_.readAt(0, offset_);
    if (signature.size() < offset_ || !signature.starts_with(kMagic))
        throw InputError("{} is not an Orbitone take", path.string());
    version_ = ByteReader(std::string_view(signature).substr(kMagic.size())).readNumber<std::uint32_t>();
    if (version_ < 1 || version_ > kTakeVersion) {
        throw InputError("{} is a take of version {}, and this Orbitone reads versions 1 to {}",
                         path.string(), version_, kTakeVersion);
    }
}

void ChunkReader::rewind() {
    offset_ = makeTakeSignature().size();
    rejectedBytes_ = 0;
}

std::optional<Chunk> ChunkReader::readNext() {
    constexpr std::size_t kPrefixBytes = kChunkHeaderBytes + sizeof(std::uint32_t);
    const std::uint64_t expectedOffset = offset_;
    do {
        const bool isAfterCorruption = offset_ != expectedOffset;
        if (std::optional<Chunk> chunk = readChunk()) {
            if (isAfterCorruption) chunk->skippedPrefix = file_.readAt(expectedOffset, kPrefixBytes);
            return chunk;
        }
    } while (seekNextHeader());
    offset_ = fileSize_;
    return std::nullopt;
}

std::optional<Chunk> ChunkReader::readChunk() {
    const std::string header = file_.readAt(offset_, kChunkHeaderBytes);
    if (header.size() < kChunkHeaderBytes) return std::nullopt;
    ByteReader in(header);
    Chunk chunk{std::string(in.readBytes(kKindBytes))};
    const auto storedChecksum = in.readNumber<std::uint32_t>();
    const auto length = in.readNumber<std::uint32_t>();
    if (length > kMaxChunkBytes || offset_ + kChunkHeaderBytes + length > fileSize_) return std::nullopt;
    chunk.body = file_.readAt(offset_ + kChunkHeaderBytes, length);
    if (const std::uint32_t syndrome = storedChecksum ^ computeCrc32(chunk.body, computeCrc32(chunk.kind));
        syndrome != 0) {
        rejectedBytes_ += length;
        // Multi-byte corruption can be mistaken for a one-byte error, so only mandatory chunks are repaired.
        chunk.isRepaired =
            (chunk.kind == kHeaderChunk || chunk.kind == kStartChunk) && repairByte(chunk.body, syndrome);
        if (!chunk.isRepaired) return std::nullopt;
    }
    offset_ += kChunkHeaderBytes + length;
    digest_ = computeCrc32(header, digest_);
    return chunk;
}

bool ChunkReader::seekNextHeader() {
    constexpr std::size_t kWindowBytes = 4096;
    constexpr std::array kKinds{kStepsChunk, kStartChunk,      kAudioChunk,
                                kStripChunk, kCheckpointChunk, kEndChunk};
    // Overlapping false chunk headers would otherwise make the search quadratic in the file size.
    if (rejectedBytes_ > 8 * fileSize_) return false;
    for (++offset_; offset_ < fileSize_; offset_ += kWindowBytes) {
        throwIfInterrupted();
        const std::string window = file_.readAt(offset_, kWindowBytes + kKindBytes - 1);
        std::size_t nearest = std::string::npos;
        for (const std::string_view kind : kKinds) nearest = std::min(nearest, window.find(kind));
        if (nearest == std::string::npos) continue;
        offset_ += nearest;
        return true;
    }
    return false;
}

}  // namespace orbitone
