#include "audio/io/decode/mp3_decoder.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace orbitone {

Mp3Decoder::Mp3Decoder(const std::filesystem::path& path)
    : handle_(mpg123_new(nullptr, nullptr), mpg123_delete) {
    mpg123_handle* const handle = handle_.get();
    mpg123_param(handle, MPG123_ADD_FLAGS, MPG123_FORCE_FLOAT | MPG123_GAPLESS | MPG123_QUIET, 0);
    mpg123_param(handle, MPG123_RESYNC_LIMIT, -1, 0);
    long sampleRate = 0;
    int channelCount = 0;
    if (mpg123_open(handle, path.c_str()) != MPG123_OK ||
        mpg123_getformat(handle, &sampleRate, &channelCount, nullptr) != MPG123_OK)
        throw InputError("not audio that libmpg123 can decode ({})", mpg123_strerror(handle));
    // Frames in any other format are converted to this one.
    mpg123_format_none(handle);
    mpg123_format(handle, sampleRate, channelCount, MPG123_ENC_FLOAT_32);
    setFormat({static_cast<int>(sampleRate), channelCount});
}

std::size_t Mp3Decoder::read(std::span<float> interleaved) {
    std::size_t total = 0;
    while (total < interleaved.size() && (!unread_.empty() || decodeFrame())) {
        const std::size_t count = std::min(unread_.size(), interleaved.size() - total);
        std::ranges::copy(unread_.first(count), &interleaved[total]);
        unread_ = unread_.subspan(count);
        total += count;
    }
    return total;
}

bool Mp3Decoder::decodeFrame() {
    unsigned char* bytes = nullptr;
    std::size_t byteCount = 0;
    const int result = mpg123_decode_frame(handle_.get(), nullptr, &bytes, &byteCount);
    if (result == MPG123_NEW_FORMAT) return true;
    if (result == MPG123_ERR)
        setWarning(formatText("decoding stopped before its end ({})", mpg123_strerror(handle_.get())));
    if (result != MPG123_OK) return false;
    unread_ = {reinterpret_cast<const float*>(bytes), byteCount / sizeof(float)};

    const std::int64_t offset = mpg123_framepos(handle_.get());
    if (nextFrameOffset_ && offset > *nextFrameOffset_ && getWarning().empty())
        setWarning(
            formatText("it is damaged at byte {}, and what cannot be decoded is skipped", *nextFrameOffset_));
    mpg123_frameinfo frame{};
    mpg123_info(handle_.get(), &frame);
    nextFrameOffset_ = offset + frame.framesize;
    return true;
}

}  // namespace orbitone
