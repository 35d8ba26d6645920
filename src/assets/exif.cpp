#include "assets/exif.hpp"

#include <libexif/exif-data.h>

#include <memory>
#include <string>

namespace orbitone {
namespace {

constexpr std::string_view kExifHeader{"Exif\0\0", 6};

const unsigned char* getBytes(std::string_view text) {
    return reinterpret_cast<const unsigned char*>(text.data());
}

/// The payload of a PNG's or WebP's Exif chunk, with the header that libexif expects.
std::string findExifChunk(std::string_view file) {
    const bool isPng = file.starts_with("\x89PNG");
    for (std::size_t offset = isPng ? 8 : 12; offset + 8 <= file.size();) {
        const std::size_t length = exif_get_long(getBytes(file) + offset + (isPng ? 0 : 4),
                                                 isPng ? EXIF_BYTE_ORDER_MOTOROLA : EXIF_BYTE_ORDER_INTEL);
        if (file.substr(offset + (isPng ? 4 : 0), 4) == (isPng ? "eXIf" : "EXIF")) {
            const std::string_view payload = file.substr(offset + 8, length);
            return std::string(payload.starts_with(kExifHeader) ? "" : kExifHeader).append(payload);
        }
        offset += 8 + length + (isPng ? 4 : length % 2);  // a checksum, or padding
    }
    return {};
}

}  // namespace

int readExifOrientation(std::string_view file) {
    const bool isChunked = file.starts_with("\x89PNG") || file.starts_with("RIFF");
    const std::string chunk = isChunked ? findExifChunk(file) : "";
    const std::string_view source = isChunked ? chunk : file;
    const std::unique_ptr<ExifData, void (*)(ExifData*)> exif(
        exif_data_new_from_data(getBytes(source), static_cast<unsigned>(source.size())), exif_data_unref);
    const ExifEntry* const entry =
        exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < sizeof(ExifShort)) return 1;
    const int orientation = exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
    return orientation >= 1 && orientation <= 8 ? orientation : 1;
}

Image applyOrientation(Image image, int orientation) {
    if (orientation == 1) return image;
    const bool isTransposed = orientation >= 5;
    const bool flipsColumns = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool flipsRows = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    const auto [width, height] = image.size;
    Image upright{.size = isTransposed ? Size{height, width} : image.size};
    upright.pixels.reserve(image.pixels.size());
    for (int y = 0; y < upright.size.height; ++y) {
        for (int x = 0; x < upright.size.width; ++x) {
            const int column = isTransposed ? y : x;
            const int row = isTransposed ? x : y;
            upright.pixels.push_back(image.pixels[(flipsRows ? height - 1 - row : row) * width +
                                                  (flipsColumns ? width - 1 - column : column)]);
        }
    }
    return upright;
}

}  // namespace orbitone
