#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "audio/io/decode/audio_decoder.hpp"
#include "platform/file.hpp"

namespace orbitone {

/// Streams the audio of a file. Headers can misstate the length, so only a short `read` marks the end. NaN
/// and infinity read as 0. Corruption is logged once per file, and the file stays readable after it is
/// renamed or deleted. Not thread-safe.
class AudioFile final : public AudioSource {
public:
    /// Throws InputError if the file is missing, has no audio, or is outside 8 to 384 kHz and 64 channels.
    explicit AudioFile(const std::filesystem::path& path);

    [[nodiscard]] AudioFormat getFormat() const override { return format_; }
    /// Throws Error if the decoder is killed or stalls.
    std::size_t read(std::span<float> interleaved) override;
    void rewind() override;

private:
    /// Restarting ffmpeg takes longer than a short loop lasts, so a short file is replayed from memory.
    enum class CacheState { Filling, Complete, Overflowed };

    [[nodiscard]] std::unique_ptr<AudioDecoder> openDecoder() const;
    std::size_t decode(std::span<float> interleaved);

    File file_;
    std::filesystem::path absolutePath_;
    std::unique_ptr<AudioDecoder> decoder_;
    AudioFormat format_;
    CacheState cacheState_ = CacheState::Filling;
    std::vector<float> cache_;
    std::size_t cacheIndex_ = 0;
    bool hasWarned_ = false;
};

}  // namespace orbitone
