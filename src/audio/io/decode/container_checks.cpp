#include "audio/io/decode/container_checks.hpp"

#include <algorithm>
#include <bit>
#include <cctype>
#include <cstring>

namespace orbitone {
namespace {

constexpr std::size_t kChunkHeaderBytes = 8;
/// Streaming writers declare about 2^31 or 2^32 bytes.
constexpr std::uint32_t kMinPlaceholderSize = 0x7f000000;
/// Fewer bytes than this after the samples are treated as padding.
constexpr std::uint64_t kMinUndeclaredBytes = 4096;

std::uint32_t getChunkSize(std::string_view header, bool isBigEndian) {
    std::uint32_t size = 0;
    std::memcpy(&size, &header[4], sizeof size);
    return isBigEndian ? std::byteswap(size) : size;
}

bool startsWithMetadata(const File& file, std::uint64_t offset, bool isBigEndian) {
    const std::string header = file.readAt(offset, kChunkHeaderBytes);
    if (header.starts_with("ID3") || header.starts_with("TAG") || header == "APETAGEX") return true;
    return header.size() == kChunkHeaderBytes &&
           std::ranges::all_of(header.substr(0, 4),
                               [](unsigned char code) { return std::isprint(code) != 0; }) &&
           offset + getChunkSize(header, isBigEndian) <= file.getSize();
}

}  // namespace

std::optional<SampleChunk> findSampleChunk(const File& file) {
    const std::string magic = file.readAt(0, 4);
    const bool isAiff = magic == "FORM";
    if (!isAiff && magic != "RIFF") return std::nullopt;
    for (std::uint64_t offset = 12; true;) {
        const std::string header = file.readAt(offset, kChunkHeaderBytes);
        if (header.size() < kChunkHeaderBytes) return std::nullopt;
        const std::uint32_t size = getChunkSize(header, isAiff);
        const std::uint64_t dataOffset = offset + kChunkHeaderBytes;
        const std::uint64_t end = dataOffset + size;
        offset = end + size % 2;
        if (!header.starts_with(isAiff ? "SSND" : "data")) continue;
        const bool hasMoreBytes = end + (size == 0 ? 0 : kMinUndeclaredBytes) < file.getSize();
        // Some writers leave out the pad byte after an odd size.
        return SampleChunk{.dataOffset = dataOffset + (isAiff ? 8 : 0),
                           .isTruncated = end > file.getSize() && size < kMinPlaceholderSize,
                           .extendsToEndOfFile = hasMoreBytes && !startsWithMetadata(file, end, isAiff) &&
                                                 !startsWithMetadata(file, offset, isAiff)};
    }
}

bool isChainedOgg(const File& file) {
    constexpr std::size_t kMaxPageBytes = 65307;
    constexpr std::size_t kSerialOffset = 14;
    const std::string tail =
        file.readAt(file.getSize() - std::min(file.getSize(), kMaxPageBytes), kMaxPageBytes);
    const std::size_t lastPage = tail.rfind("OggS");
    return lastPage != std::string::npos && lastPage + kSerialOffset + 4 <= tail.size() &&
           tail.substr(lastPage + kSerialOffset, 4) != file.readAt(kSerialOffset, 4);
}

}  // namespace orbitone
