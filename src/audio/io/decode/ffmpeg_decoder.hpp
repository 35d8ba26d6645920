#pragma once

#include <optional>
#include <vector>

#include "audio/io/decode/audio_decoder.hpp"
#include "platform/process_reader.hpp"

namespace orbitone {

/// Decodes the default audio stream of any local file through an ffmpeg child process. Not thread-safe.
class FfmpegDecoder final : public AudioDecoder {
public:
    /// Throws ProgramNotFoundError without ffmpeg, and InputError if it finds no audio in `path`.
    /// Fewer frames than `minFrameCount` are reported as damage, since ffmpeg skips some without a message.
    FfmpegDecoder(const std::filesystem::path& path, std::int64_t minFrameCount);

    std::size_t read(std::span<float> interleaved) override;

private:
    void readHeader();
    std::size_t readSamples(std::span<float> interleaved);
    void discardEndPadding();

    std::int64_t missingFrameCount_;
    bool isMp4_;
    ProcessReader process_;
    std::optional<std::size_t> samplesUntilDeclaredEnd_;
    std::vector<float> lookahead_;
};

}  // namespace orbitone
