#include "take/bytes.hpp"

#include <vector>

#include "core/deflate.hpp"

namespace orbitone {
namespace {

template <typename From, typename To>
void transpose(const From& source, To& destination, std::size_t rowCount, std::size_t columnCount) {
    for (std::size_t column = 0; column < columnCount; ++column) {
        for (std::size_t row = 0; row < rowCount; ++row)
            destination[column * rowCount + row] = source[row * columnCount + column];
    }
}

}  // namespace

void ByteWriter::writePacked(std::string_view records, std::size_t stride) {
    std::vector<std::uint8_t> planes(records.size());
    transpose(records, planes, records.size() / stride, stride);
    std::vector<std::uint8_t> compressed(getDeflateBound(planes.size()));
    writeCount(records.size() / stride);
    writeText(
        {reinterpret_cast<const char*>(compressed.data()), planes.empty() ? 0 : deflate(planes, compressed)});
}

std::string_view ByteReader::readBytes(std::size_t length) {
    if (length > remaining_.size())
        throw InputError("truncated record: expected {} bytes, found {}", length, remaining_.size());
    const std::string_view bytes = remaining_.substr(0, length);
    remaining_.remove_prefix(length);
    return bytes;
}

std::string ByteReader::readPacked(std::size_t stride) {
    const std::size_t length = readCount(kMaxPackedBytes / stride, "the packed record count");
    const std::string_view stream = readText();
    std::vector<std::uint8_t> planes(length * stride);
    if (length > 0 && !inflate(stream, planes)) throw InputError("cannot decompress the packed records");
    std::string records(planes.size(), '\0');
    transpose(planes, records, stride, length);
    return records;
}

}  // namespace orbitone
