#include "video/output/png.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#include "core/deflate.hpp"
#include "core/error.hpp"

namespace orbitone {
namespace {

using Byte = unsigned char;

enum class Filter : Byte { None = 0, Sub = 1, Up = 2 };

/// stb's compression callback has no user pointer, so encodePng() passes the image here.
thread_local const PackedImage* currentImage = nullptr;

void filterRow(const PackedImage& image, std::size_t row, Filter filter, Byte* __restrict destination) {
    const std::size_t rowByteCount = image.getRowByteCount();
    const Byte* source = image.samples.data() + row * rowByteCount;
    const std::size_t distance = filter == Filter::Sub ? image.format.getBytesPerPixel() : rowByteCount;
    std::size_t unfilteredByteCount = 0;
    if (filter == Filter::Sub) unfilteredByteCount = distance;
    if (filter == Filter::None || (filter == Filter::Up && row == 0)) unfilteredByteCount = rowByteCount;
    std::copy_n(source, unfilteredByteCount, destination);
    for (std::size_t offset = unfilteredByteCount; offset < rowByteCount; ++offset)
        destination[offset] = source[offset] - *(source + offset - distance);
}

/// The entropy in bits of a sample of the rows under `filter`.
double estimateBits(const PackedImage& image, Filter filter) {
    constexpr int kRowStep = 37;
    std::vector<Byte> filtered(image.getRowByteCount());
    std::array<std::array<int, 256>, 3>
        histograms{};  // three histograms, so that runs of black do not serialise
    double sampleCount = 0;
    for (int row = image.size.height / 2 % kRowStep; row < image.size.height; row += kRowStep) {
        filterRow(image, row, filter, filtered.data());
        for (std::size_t offset = 0; offset + 2 < filtered.size(); offset += 3) {
            for (std::size_t lane = 0; lane < 3; ++lane) ++histograms[lane][filtered[offset + lane]];
        }
        sampleCount += static_cast<double>(filtered.size());
    }
    double bits = 0;
    for (std::size_t value = 0; value < 256; ++value) {
        const int count = histograms[0][value] + histograms[1][value] + histograms[2][value];
        if (count > 0) bits -= count * std::log2(count / sampleCount);
    }
    return bits;
}

/// Isolated points compress best unfiltered, since a filter doubles them; gradients compress best as deltas.
Filter chooseFilter(const PackedImage& image) {
    const std::array bits{estimateBits(image, Filter::None), estimateBits(image, Filter::Sub),
                          estimateBits(image, Filter::Up)};
    return static_cast<Filter>(std::min_element(bits.begin(), bits.end()) - bits.begin());
}

// stb's filter setting is global to all threads, and its automatic mode filters every row five times. So stb
// passes unfiltered rows, and this callback applies the filter.
Byte* filterAndDeflate(Byte* rows, int byteCount, int* compressedByteCount, int /*quality*/) {
    if (const Filter filter = chooseFilter(*currentImage); filter != Filter::None) {
        const auto height = static_cast<std::size_t>(currentImage->size.height);
        for (std::size_t row = 0; row < height; ++row) {
            Byte* line = rows + row * (byteCount / height);
            line[0] = static_cast<Byte>(filter);
            filterRow(*currentImage, row, filter, line + 1);
        }
    }
    const std::size_t capacity = getDeflateBound(byteCount);
    auto* compressed = static_cast<Byte*>(std::malloc(capacity));
    if (compressed == nullptr) return nullptr;
    *compressedByteCount = static_cast<int>(deflate({rows, rows + byteCount}, {compressed, capacity}));
    return compressed;
}

void writeBigEndian32(std::string& file, std::size_t offset, std::uint32_t value) {
    for (const unsigned shift : {24, 16, 8, 0}) file[offset++] = static_cast<char>(value >> shift);
}

/// stb writes only 8-bit samples, so a 16-bit image is encoded at twice its width and IHDR is patched.
void patchHeaderTo16Bit(std::string& file, int width) {
    constexpr std::size_t kIhdrOffset = 12;
    constexpr std::size_t kIhdrByteCount = 17;
    writeBigEndian32(file, kIhdrOffset + 4, width);
    file[kIhdrOffset + 12] = 16;
    writeBigEndian32(file, kIhdrOffset + kIhdrByteCount,
                     computeCrc32(std::string_view(file).substr(kIhdrOffset, kIhdrByteCount)));
}

}  // namespace
}  // namespace orbitone

#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#define STBIW_ZLIB_COMPRESS orbitone::filterAndDeflate
#define STBIW_CRC32(bytes, length) \
    orbitone::computeCrc32({reinterpret_cast<char*>(bytes), std::size_t(length)})
#include <stb_image_write.h>

namespace orbitone {

std::string encodePng(const PackedImage& image) {
    [[maybe_unused]] static const int kFilterSetting = stbi_write_force_png_filter = 0;
    currentImage = &image;
    std::string file;
    const auto appendBytes = [](void* destination, void* bytes, int length) {
        static_cast<std::string*>(destination)->append(static_cast<const char*>(bytes), length);
    };
    const auto [width, height] = image.size;
    const PixelFormat format = image.format;
    if (stbi_write_png_to_func(appendBytes, &file, format.is16Bit ? 2 * width : width, height,
                               format.getChannelCount(), image.samples.data(), 0) == 0) {
        throw Error("not enough memory to encode a {}x{} PNG", width, height);
    }
    if (format.is16Bit) patchHeaderTo16Bit(file, width);
    return file;
}

}  // namespace orbitone
