#pragma once

#include <filesystem>
#include <memory>

#include "audio/io/audio_source.hpp"

struct sf_private_tag;

namespace orbitone {

/// Writes 24-bit WAV, or RF64 above 4 GB. The header is updated after every write, so the file is playable
/// after a crash. Not thread-safe.
class WavWriter {
public:
    WavWriter(const std::filesystem::path& path, AudioFormat format);

    void write(std::span<const float> interleaved);

    /// Pads with silence or truncates to `frameCount` frames.
    void resize(std::int64_t frameCount);

    [[nodiscard]] AudioFormat getFormat() const { return format_; }
    [[nodiscard]] std::int64_t getFrameCount() const { return frameCount_; }

private:
    [[noreturn]] void throwWriteError() const;

    std::filesystem::path directory_;
    AudioFormat format_;
    std::unique_ptr<sf_private_tag, int (*)(sf_private_tag*)> file_;
    std::int64_t frameCount_ = 0;
};

}  // namespace orbitone
