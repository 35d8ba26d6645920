#pragma once

#include <cstdint>
#include <span>
#include <string_view>

// zlib compression and CRC-32. Every function is thread-safe.
namespace orbitone {

/// The output size that `deflate` needs for `byteCount` bytes of input.
std::size_t getDeflateBound(std::size_t byteCount);

/// Compresses `bytes` into `output` as a zlib stream, favouring speed, and returns the compressed size.
std::size_t deflate(std::span<const std::uint8_t> bytes, std::span<std::uint8_t> output);

/// Returns false unless `compressed` is a zlib stream that decompresses to exactly `bytes.size()` bytes.
bool inflate(std::string_view compressed, std::span<std::uint8_t> bytes);

/// The CRC-32 of PNG and gzip, continued from `previousCrc`.
std::uint32_t computeCrc32(std::string_view bytes, std::uint32_t previousCrc = 0);

}  // namespace orbitone
