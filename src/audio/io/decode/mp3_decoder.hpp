#pragma once

#include <mpg123.h>

#include <optional>

#include "audio/io/decode/audio_decoder.hpp"

namespace orbitone {

/// Decodes MP3 with libmpg123. libsndfile would stop at its estimate of the length, or at the first damage.
/// Not thread-safe.
class Mp3Decoder final : public AudioDecoder {
public:
    explicit Mp3Decoder(const std::filesystem::path& path);

    std::size_t read(std::span<float> interleaved) override;

private:
    bool decodeFrame();

    std::unique_ptr<mpg123_handle, void (*)(mpg123_handle*)> handle_;
    std::span<const float> unread_;
    std::optional<std::int64_t> nextFrameOffset_;
};

}  // namespace orbitone
