#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "audio/io/audio_source.hpp"

namespace orbitone {

/// Decodes a file once, from its start to its end. Not thread-safe.
class AudioDecoder {
public:
    AudioDecoder() = default;
    AudioDecoder(const AudioDecoder&) = delete;
    AudioDecoder& operator=(const AudioDecoder&) = delete;
    virtual ~AudioDecoder() = default;

    /// As AudioSource::read.
    virtual std::size_t read(std::span<float> interleaved) = 0;

    [[nodiscard]] AudioFormat getFormat() const { return format_; }
    /// Why audio is missing from what has been read so far; empty for an intact file.
    [[nodiscard]] const std::string& getWarning() const { return warning_; }

protected:
    void setFormat(AudioFormat format) { format_ = format; }
    void setWarning(std::string warning) { warning_ = std::move(warning); }

private:
    AudioFormat format_;
    std::string warning_;
};

/// libsndfile decodes uncompressed files and ffmpeg decodes the rest. Without a working ffmpeg, libsndfile
/// decodes FLAC and Ogg, and libmpg123 decodes MP3. `path` is absolute. Throws InputError, whose message does
/// not name the file.
std::unique_ptr<AudioDecoder> openAudioDecoder(const std::filesystem::path& path);

}  // namespace orbitone
