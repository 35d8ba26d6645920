#include "video/output/nut_stream.hpp"

#include <bit>
#include <cmath>
#include <utility>

#include "core/error.hpp"
#include "core/format.hpp"

namespace orbitone {
namespace {

using namespace std::string_view_literals;

static_assert(std::endian::native == std::endian::little,
              "the audio stream header declares little-endian samples");

constexpr std::string_view kMainStartCode = "NM\x7a\x56\x1f\x5f\x04\xad";
constexpr std::string_view kStreamStartCode = "NS\x11\x40\x5b\xf2\xf9\xdb";
constexpr std::string_view kSyncPointStartCode = "NK\xe4\xad\xee\xca\x45\x69";
constexpr std::string_view kInfoStartCode = "NI\xab\x68\xb5\x96\xba\x78";

constexpr std::uint64_t kVideoStreamId = 0;
constexpr std::uint64_t kAudioStreamId = 1;
constexpr std::uint64_t kMsbPtsShift = 7;
constexpr std::uint64_t kMaxSyncPointDistance = 32767;
/// A key frame whose header has an explicit timestamp, stream id, size and checksum.
constexpr std::uint64_t kFrameFlags = 1 | 8 | 16 | 32 | 64;

constexpr Seconds kMaxQueueAge{2};

/// Variable-length integer: seven bits per byte, most significant first.
std::string encodeVarint(std::uint64_t value) {
    std::string bytes(1, static_cast<char>(value & 127U));
    while ((value >>= 7U) != 0) bytes.insert(0, 1, static_cast<char>(value | 128U));
    return bytes;
}

template <typename... Values>
std::string encodeVarints(Values... values) {
    return (encodeVarint(static_cast<std::uint64_t>(values)) + ...);
}

std::string encodeString(std::string_view bytes) { return encodeVarint(bytes.size()).append(bytes); }

std::string appendChecksum(std::string bytes) {
    std::uint32_t crc = 0;
    for (const unsigned char byte : bytes) {
        crc ^= std::uint32_t{byte} << 24U;
        for (int bit = 0; bit < 8; ++bit) crc = (crc << 1U) ^ (crc >> 31U) * 0x04c11db7U;
    }
    for (const unsigned shift : {24, 16, 8, 0}) bytes += static_cast<char>(crc >> shift);
    return bytes;
}

std::string encodePacket(std::string_view startCode, std::string body) {
    return std::string(startCode) + encodeString(appendChecksum(std::move(body)));
}

std::string encodeStreamHeader(std::uint64_t streamId, std::string_view fourcc,
                               const std::string& codecFields) {
    return encodePacket(kStreamStartCode, encodeVarints(streamId, streamId) + encodeString(fourcc) +
                                              encodeVarints(streamId, kMsbPtsShift, 1, 0, 0, 0) +
                                              codecFields);
}

std::string_view getPixelFourcc(PixelFormat pixelFormat) {
    if (pixelFormat.is16Bit) return pixelFormat.hasAlpha ? "\100RBA" : "\060RGB";
    return pixelFormat.hasAlpha ? "RGBA" : "RGB\030";
}

}  // namespace

void NutStream::writeHeaders() {
    const auto& [size, pixelFormat, rate, audio, firstFrame] = streamInfo_;
    const int streamCount = audio != nullptr ? 2 : 1;
    std::string timeBases = encodeVarints(rate.denominator, rate.numerator);
    if (audio != nullptr) timeBases += encodeVarints(1, audio->getFormat().sampleRate);
    const std::string frameCodes =
        encodeVarints(kFrameFlags, 6, 0, 1, 0, 0, 0, 255);  // 256 identical entries; only code 0 is used

    std::string bytes("nut/multimedia container\0"sv);
    bytes += encodePacket(kMainStartCode, encodeVarints(3, streamCount, kMaxSyncPointDistance, streamCount) +
                                              timeBases + frameCodes + encodeVarint(0));
    bytes += encodeStreamHeader(kVideoStreamId, getPixelFourcc(pixelFormat),
                                encodeVarints(size.width, size.height, 1, 1, 0));
    if (audio != nullptr)
        bytes += encodeStreamHeader(
            kAudioStreamId, "PFD\040",
            encodeVarints(audio->getFormat().sampleRate, 1, audio->getFormat().channelCount));
    // Without r_frame_rate, the demuxer buffers seconds of video to estimate the frame rate.
    bytes +=
        encodePacket(kInfoStartCode, encodeVarints(kVideoStreamId + 1, 0, 0, 0, 1) +
                                         encodeString("r_frame_rate") + encodeVarint(2) +
                                         encodeString(formatText("{}/{}", rate.numerator, rate.denominator)));
    write_(bytes);
}

void NutStream::writeFrame(const QueuedFrame& frame) {
    if (frame.image.size != streamInfo_.size) {
        throw Error("frame size {}x{} differs from the video size {}x{}", frame.image.size.width,
                    frame.image.size.height, streamInfo_.size.width, streamInfo_.size.height);
    }
    if (!std::exchange(hasWrittenHeaders_, true)) writeHeaders();
    for (std::int64_t frameIndex = frame.range.first; frameIndex < frame.range.end; ++frameIndex) {
        const bool isRequired =
            frameIndex == frame.range.first || (frame.isLast && frameIndex == frame.range.end - 1);
        if (!isRequired && frame.age.getElapsed() > kMaxQueueAge) continue;
        videoFrameCount_ = frameIndex - streamInfo_.firstFrame + 1;
        writePacket(kVideoStreamId, videoFrameCount_ - 1, frame.image.getBytes());
        writeAudio(false);
    }
}

void NutStream::writeAudio(bool padsWithSilence) {
    if (streamInfo_.audio == nullptr) return;
    constexpr std::int64_t kBlockFrames = 4096;
    const AudioFormat format = streamInfo_.audio->getFormat();
    const std::int64_t targetFrameCount =
        std::llround(streamInfo_.rate.getPresentationTime(videoFrameCount_).count() * format.sampleRate);
    while (audioFrameCount_ < targetFrameCount) {
        std::vector<float> block(
            format.toSampleCount(std::min(targetFrameCount - audioFrameCount_, kBlockFrames)));
        const std::size_t sampleCount = streamInfo_.audio->read(block);
        if (!padsWithSilence) block.resize(sampleCount);
        if (block.empty()) return;
        writePacket(kAudioStreamId, audioFrameCount_,
                    {reinterpret_cast<const char*>(block.data()), block.size() * sizeof(float)});
        audioFrameCount_ += format.toFrameCount(block.size());
    }
}

void NutStream::writePacket(std::uint64_t streamId, std::int64_t timestamp, std::string_view bytes) {
    const std::int64_t timeBaseCount = streamInfo_.audio != nullptr ? 2 : 1;
    write_(encodePacket(kSyncPointStartCode, encodeVarints(timestamp * timeBaseCount + streamId, 0)) +
           appendChecksum(encodeVarints(0, streamId, timestamp + (1U << kMsbPtsShift), bytes.size())));
    write_(bytes);
}

}  // namespace orbitone
