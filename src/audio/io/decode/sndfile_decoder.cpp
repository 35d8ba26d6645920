#include "audio/io/decode/sndfile_decoder.hpp"

#include <algorithm>
#include <array>

#include "audio/io/decode/container_checks.hpp"

namespace orbitone {

SndfileDecoder::SndfileDecoder(std::filesystem::path path) : path_(std::move(path)), file_(openFile(info_)) {
    if (!file_) return;
    setFormat({info_.samplerate, info_.channels});
    const File file = File::open(path_);
    if (const std::optional<SampleChunk> chunk = findSampleChunk(file)) {
        if (chunk->isTruncated) setWarning("it is truncated: its header declares more audio than it holds");
        if (chunk->extendsToEndOfFile) reopenAsRaw(static_cast<sf_count_t>(chunk->dataOffset));
    } else if (getContainer() == SF_FORMAT_OGG && isChainedOgg(file)) {
        setWarning("it holds several Ogg streams, and only the first is decoded without ffmpeg");
    }
}

SndfileDecoder::Handle SndfileDecoder::openFile(SF_INFO& info) const {
    return {sf_open(path_.c_str(), SFM_READ, &info), sf_close};
}

bool SndfileDecoder::isCompressed() const {
    return getContainer() == SF_FORMAT_FLAC || getContainer() == SF_FORMAT_OGG || isMp3() ||
           getEncoding() == SF_FORMAT_MPEG_LAYER_III;
}

bool SndfileDecoder::isPreferred() const {
    if (info_.frames == 0) return false;
    // ffmpeg 5 miscounts the samples of an Ogg file with one page of audio, which holds up to a second.
    if (getContainer() == SF_FORMAT_OGG) return info_.frames <= info_.samplerate && getWarning().empty();
    return !isCompressed();
}

std::int64_t SndfileDecoder::getFlacFrameCount() const {
    return getContainer() == SF_FORMAT_FLAC && info_.frames != SF_COUNT_MAX ? info_.frames : 0;
}

void SndfileDecoder::reopenAsRaw(sf_count_t dataOffset) {
    const bool isBigEndian =
        getContainer() == SF_FORMAT_AIFF && (info_.format & SF_FORMAT_ENDMASK) != SF_ENDIAN_LITTLE;
    SF_INFO rawInfo{
        .samplerate = info_.samplerate,
        .channels = info_.channels,
        .format = SF_FORMAT_RAW | getEncoding() | (isBigEndian ? SF_ENDIAN_BIG : SF_ENDIAN_LITTLE)};
    Handle rawFile = openFile(rawInfo);
    if (!rawFile) return setWarning("its header declares less audio than it holds, and the rest is skipped");
    sf_command(rawFile.get(), SFC_SET_RAW_START_OFFSET, &dataOffset, sizeof dataOffset);
    sf_seek(rawFile.get(), 0, SEEK_SET);
    file_ = std::move(rawFile);
    info_ = rawInfo;
}

std::size_t SndfileDecoder::read(std::span<float> interleaved) {
    const AudioFormat format = getFormat();
    std::size_t total = 0;
    while (total < interleaved.size() && !hasEnded_) {
        const sf_count_t requested = format.toFrameCount(interleaved.size() - total);
        const sf_count_t count =
            std::max<sf_count_t>(sf_readf_float(file_.get(), &interleaved[total], requested), 0);
        frameIndex_ += count;
        total += format.toSampleCount(count);
        if (count == requested) break;
        const bool isLengthDeclared = isCompressed() && info_.frames != SF_COUNT_MAX;
        const bool isEarly = isLengthDeclared && frameIndex_ < info_.frames;
        if (isEarly || sf_error(file_.get()) != SF_ERR_NO_ERROR)
            setWarning("it is damaged or truncated, and what cannot be decoded is skipped");
        hasEnded_ = !isEarly || getContainer() != SF_FORMAT_FLAC || !seekPastDamage();
    }
    if (getContainer() == SF_FORMAT_OGG) reorderOggChannels(interleaved.first(total));
    return total;
}

// A failed seek leaves the FLAC decoder unusable, so each attempt opens the file again.
bool SndfileDecoder::seekPastDamage() {
    constexpr sf_count_t kMinStepFrames = 512;
    for (sf_count_t gap = kMinStepFrames; frameIndex_ + gap < info_.frames;
         gap += std::max(kMinStepFrames, gap / 8)) {
        SF_INFO info{};
        file_ = openFile(info);
        if (file_ && sf_seek(file_.get(), frameIndex_ + gap, SEEK_SET) >= 0) {
            frameIndex_ += gap;
            return true;
        }
    }
    return false;
}

// From the channel order of Vorbis and Opus to that of WAV, which ffmpeg delivers.
void SndfileDecoder::reorderOggChannels(std::span<float> interleaved) const {
    constexpr int kMinChannels = 3;
    constexpr int kMaxChannels = 8;
    constexpr std::array<std::array<int, kMaxChannels>, 6> kSourceIndices{{{0, 2, 1},
                                                                           {0, 1, 2, 3},
                                                                           {0, 2, 1, 3, 4},
                                                                           {0, 2, 1, 5, 3, 4},
                                                                           {0, 2, 1, 6, 5, 3, 4},
                                                                           {0, 2, 1, 7, 5, 6, 3, 4}}};
    if (info_.channels < kMinChannels || info_.channels > kMaxChannels) return;
    const auto& sourceIndices = kSourceIndices.at(info_.channels - kMinChannels);
    for (std::size_t start = 0; start < interleaved.size(); start += info_.channels) {
        std::array<float, kMaxChannels> frame{};
        std::copy_n(&interleaved[start], info_.channels, frame.begin());
        for (int channel = 0; channel < info_.channels; ++channel)
            interleaved[start + channel] = frame.at(sourceIndices.at(channel));
    }
}

}  // namespace orbitone
