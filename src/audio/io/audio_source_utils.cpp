#include "audio/io/audio_source_utils.hpp"

#include <cmath>
#include <functional>
#include <limits>
#include <vector>

#include "audio/io/wav_writer.hpp"
#include "core/interrupt.hpp"
#include "platform/atomic_file.hpp"

namespace orbitone {
namespace {

/// Passes up to `frameCount` frames to `callback`, and returns the number read.
std::int64_t forEachBlock(AudioSource& source, std::int64_t frameCount,
                          const std::function<void(std::span<const float>)>& callback) {
    const AudioFormat format = source.getFormat();
    std::vector<float> block(format.toSampleCount(16384));
    std::int64_t readCount = 0;
    for (bool hasMore = true; hasMore && readCount < frameCount;) {
        block.resize(
            format.toSampleCount(std::min(format.toFrameCount(block.size()), frameCount - readCount)));
        const std::size_t count = source.read(block);
        callback(std::span(block).first(count));
        readCount += format.toFrameCount(count);
        hasMore = count == block.size();
    }
    source.rewind();
    return readCount;
}

}  // namespace

Seconds measureDuration(AudioSource& source) {
    const std::int64_t frameCount =
        forEachBlock(source, std::numeric_limits<std::int64_t>::max(), [](auto) { throwIfInterrupted(); });
    return Seconds(static_cast<double>(frameCount) / source.getFormat().sampleRate);
}

void saveAudio(AudioSource& source, Seconds duration, const std::filesystem::path& path,
               bool stopsOnInterrupt) {
    PendingFile pending(path);
    {
        WavWriter wav(pending.getTemporaryPath(), source.getFormat());
        const std::int64_t frameCount = source.getFormat().countFramesIn(duration);
        forEachBlock(source, frameCount, [&](std::span<const float> block) {
            if (stopsOnInterrupt) throwIfInterrupted();
            wav.write(block);
        });
        wav.resize(frameCount);
    }
    pending.commit();
}

}  // namespace orbitone
