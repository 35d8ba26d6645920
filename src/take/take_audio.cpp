#include "take/take_audio.hpp"

#include "take/bytes.hpp"
#include "take/take.hpp"

namespace orbitone {

std::size_t TakeAudioSource::read(std::span<float> interleaved) {
    std::size_t filledCount = 0;
    while (filledCount < interleaved.size() && (!unread_.empty() || readNextChunk())) {
        const std::size_t silentCount =
            std::min<std::uint64_t>(silenceCount_, interleaved.size() - filledCount);
        std::ranges::fill(interleaved.subspan(filledCount, silentCount), 0.0F);
        silenceCount_ -= silentCount;
        filledCount += silentCount;
        const std::span<float> destination = interleaved.subspan(
            filledCount, std::min(interleaved.size() - filledCount, unread_.size() / sizeof(float)));
        std::memcpy(destination.data(), unread_.data(), destination.size_bytes());
        for (float& sample : destination) sample = std::isfinite(sample) ? sample : 0;
        unread_.remove_prefix(destination.size_bytes());
        filledCount += destination.size();
    }
    return format_.toSampleCount(format_.toFrameCount(filledCount));
}

void TakeAudioSource::rewind() {
    chunks_.rewind();
    unread_ = {};
    silenceCount_ = sampleCount_ = 0;
}

bool TakeAudioSource::readNextChunk() {
    std::uint64_t firstSample = sampleCount_;
    while (const std::optional<Chunk> chunk = chunks_.readNext()) {
        // Version 1 stores no sample index, so use the sample count in the corrupt chunk's prefix.
        if (const std::string& prefix = chunk->skippedPrefix; prefix.starts_with(kAudioChunk)) {
            ByteReader count(std::string_view(prefix).substr(prefix.size() - sizeof(std::uint32_t)));
            firstSample += format_.toSampleCount(std::min<std::int64_t>(
                format_.toFrameCount(count.readNumber<std::uint32_t>()), kMaxAudioChunkFrames));
        }
        if (chunk->kind != kAudioChunk) continue;
        withErrorContext(name_, [&] {
            ByteReader in(chunk->body);
            samples_ = in.readPacked(sizeof(float));
            if (chunks_.getVersion() > 1)
                firstSample = std::max(in.readNumber<std::uint64_t>(), sampleCount_);
        });
        unread_ = samples_;
        if (unread_.empty()) continue;
        silenceCount_ = firstSample - sampleCount_;
        sampleCount_ = firstSample + samples_.size() / sizeof(float);
        return true;
    }
    return false;
}

}  // namespace orbitone
