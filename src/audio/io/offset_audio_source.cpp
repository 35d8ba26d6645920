#include "audio/io/offset_audio_source.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace orbitone {

OffsetAudioSource::OffsetAudioSource(std::unique_ptr<AudioSource> source, Seconds offset, bool loops)
    : source_(std::move(source)),
      startFrame_(source_->getFormat().countFramesIn(offset)),
      framesToSkip_(startFrame_),
      loops_(loops) {}

std::size_t OffsetAudioSource::read(std::span<float> interleaved) {
    constexpr std::int64_t kBlockFrames = 16384;
    for (std::vector<float> skipped; framesToSkip_ > 0;
         framesToSkip_ -= getFormat().toFrameCount(skipped.size())) {
        skipped.resize(getFormat().toSampleCount(std::min(framesToSkip_, kBlockFrames)));
        readLooping(skipped);
    }
    return readLooping(interleaved);
}

std::size_t OffsetAudioSource::readLooping(std::span<float> interleaved) {
    std::size_t filledCount = source_->read(interleaved);
    for (std::size_t readCount = 1; loops_ && readCount > 0 && filledCount < interleaved.size();
         filledCount += readCount) {
        source_->rewind();
        readCount = source_->read(interleaved.subspan(filledCount));
    }
    return filledCount;
}

void OffsetAudioSource::rewind() {
    source_->rewind();
    framesToSkip_ = startFrame_;
}

}  // namespace orbitone
