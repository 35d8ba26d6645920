#pragma once

#include "audio/io/portaudio.hpp"
#include "audio/io/realtime_audio_source.hpp"

namespace orbitone {

/// Plays a source in a loop on the default output device, and returns the samples as they become audible.
/// Without a device, the clock paces it. Decoding runs on a detached thread, because a decoder or its disk
/// may stall, and restarts after an error. Not thread-safe.
class AudioPlayback final : public RealtimeAudioSource {
public:
    AudioPlayback(std::unique_ptr<AudioSource> source, std::string name);

    AudioBlock read(Seconds time) override;
    [[nodiscard]] std::string getStatus() const override;
    [[nodiscard]] bool isLost() const override;

private:
    struct PlaybackState;
    std::string name_;
    std::shared_ptr<PlaybackState> state_;
    DetachedThread decoderThread_;
    std::optional<ReconnectingStream> outputStream_;  // opened once the decoder is primed
};

}  // namespace orbitone
