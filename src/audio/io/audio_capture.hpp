#pragma once

#include "audio/io/portaudio.hpp"
#include "audio/io/realtime_audio_source.hpp"

namespace orbitone {

/// Captures an input device. While the device is missing, it yields silence and keeps reconnecting. Not
/// thread-safe.
class AudioCapture final : public RealtimeAudioSource {
public:
    AudioCapture(const std::string& name, SourceMatch sourceMatch);

    AudioBlock read(Seconds time) override;
    [[nodiscard]] std::string getStatus() const override;
    [[nodiscard]] int getReconnectCount() const override { return stream_.getReconnectCount(); }
    [[nodiscard]] bool isLost() const override { return !stream_.isRunning(); }

private:
    struct Connection;
    struct SharedState;
    std::shared_ptr<SharedState> state_;
    ReconnectingStream stream_;
};

}  // namespace orbitone
