#pragma once

#include "audio/io/audio_source.hpp"
#include "take/chunks.hpp"

namespace orbitone {

/// Reads a take's audio from its start. Corrupt chunks become silence of the same length. Not thread-safe;
/// blocks on I/O.
class TakeAudioSource final : public AudioSource {
public:
    TakeAudioSource(const std::filesystem::path& path, AudioFormat format)
        : name_(path.string()), chunks_(path), format_(format) {}

    [[nodiscard]] AudioFormat getFormat() const override { return format_; }
    std::size_t read(std::span<float> interleaved) override;
    void rewind() override;

private:
    bool readNextChunk();

    std::string name_;
    ChunkReader chunks_;
    AudioFormat format_;
    std::string samples_;
    std::string_view unread_;
    std::uint64_t silenceCount_ = 0;  // samples before `unread_`
    std::uint64_t sampleCount_ = 0;   // up to the end of `unread_`
};

}  // namespace orbitone
