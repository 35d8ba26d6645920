#pragma once

#include <sndfile.h>

#include "audio/io/decode/audio_decoder.hpp"

namespace orbitone {

/// Decodes with libsndfile, past a stale WAV or AIFF header and past damage in FLAC. Not thread-safe.
class SndfileDecoder final : public AudioDecoder {
public:
    explicit SndfileDecoder(std::filesystem::path path);

    /// False if libsndfile does not recognise the file.
    [[nodiscard]] bool isOpen() const { return file_ != nullptr; }
    /// Whether it decodes this file at least as well as ffmpeg.
    [[nodiscard]] bool isPreferred() const;
    [[nodiscard]] bool isMp3() const { return getContainer() == SF_FORMAT_MPEG; }
    /// The exact length that a FLAC file declares; 0 if it declares none or is not FLAC.
    [[nodiscard]] std::int64_t getFlacFrameCount() const;

    std::size_t read(std::span<float> interleaved) override;

private:
    using Handle = std::unique_ptr<SNDFILE, int (*)(SNDFILE*)>;

    [[nodiscard]] Handle openFile(SF_INFO& info) const;
    [[nodiscard]] int getContainer() const { return info_.format & SF_FORMAT_TYPEMASK; }
    [[nodiscard]] int getEncoding() const { return info_.format & SF_FORMAT_SUBMASK; }
    [[nodiscard]] bool isCompressed() const;
    void reopenAsRaw(sf_count_t dataOffset);
    bool seekPastDamage();
    void reorderOggChannels(std::span<float> interleaved) const;

    std::filesystem::path path_;
    SF_INFO info_{};
    Handle file_;
    sf_count_t frameIndex_ = 0;
    bool hasEnded_ = false;
};

}  // namespace orbitone
