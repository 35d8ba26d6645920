#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>

#include "core/error.hpp"

namespace orbitone {

static_assert(std::endian::native == std::endian::little, "takes are little-endian");

/// Serialises little-endian values into a byte string. Not thread-safe.
class ByteWriter {
public:
    template <typename Number>
    void writeNumber(Number value) {
        bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
    }
    void writeCount(std::size_t value) { writeNumber(static_cast<std::uint32_t>(value)); }
    void writeFlag(bool value) { writeNumber(static_cast<std::uint8_t>(value)); }
    void writeText(std::string_view value) {
        writeCount(value.size());
        bytes_ += value;
    }
    void writeBytes(std::string_view value) { bytes_ += value; }

    /// Transposes records of `stride` bytes into byte planes and compresses them.
    void writePacked(std::string_view records, std::size_t stride);

    [[nodiscard]] const std::string& getBytes() const { return bytes_; }

private:
    std::string bytes_;
};

/// Deserialises a ByteWriter's output. Throws InputError for truncated input or a value out of range. Not
/// thread-safe.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes = {}) : remaining_(bytes) {}

    template <typename Number>
    Number readNumber() {
        Number value{};
        readBytes(sizeof value).copy(reinterpret_cast<char*>(&value), sizeof value);
        return value;
    }
    template <typename Number>
    Number readNumber(Number min, Number max, std::string_view fieldName) {
        const auto value = readNumber<Number>();
        if (value >= min && value <= max) return value;
        throw InputError("{} is {}, outside the range {} to {}", fieldName, value, min, max);
    }
    std::uint32_t readCount(std::size_t max, std::string_view fieldName) {
        return readNumber<std::uint32_t>(0, max, fieldName);
    }
    bool readFlag() { return readNumber<std::uint8_t>() != 0; }
    std::string_view readText() { return readBytes(readNumber<std::uint32_t>()); }
    std::string_view readBytes(std::size_t length);
    std::string readPacked(std::size_t stride);

    [[nodiscard]] bool isEmpty() const { return remaining_.empty(); }

private:
    std::string_view remaining_;
};

inline constexpr std::size_t kMaxPackedBytes = std::size_t{16} << 20U;

}  // namespace orbitone
