#include "audio/io/realtime_audio_source.hpp"

#include <algorithm>
#include <cmath>

namespace orbitone {

std::int64_t RealtimeAudioSource::advanceClock(Seconds time, AudioFormat format) {
    const std::int64_t frameCount = format.countFramesIn(time) - format.countFramesIn(lastTime_);
    lastTime_ = time;
    return std::clamp<std::int64_t>(frameCount, 0, format.countFramesIn(kBufferDuration));
}

AudioBlock NullRealtimeSource::read(Seconds time) {
    const AudioFormat format;
    return {format, std::vector<float>(format.toSampleCount(advanceClock(time, format)))};
}

}  // namespace orbitone
