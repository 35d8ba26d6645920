#pragma once

#include <string>
#include <vector>

#include "audio/io/audio_source.hpp"

namespace orbitone {

/// Audio that arrives in real time. Not thread-safe; no method blocks.
class RealtimeAudioSource {
public:
    RealtimeAudioSource() = default;
    RealtimeAudioSource(const RealtimeAudioSource&) = delete;
    RealtimeAudioSource& operator=(const RealtimeAudioSource&) = delete;
    virtual ~RealtimeAudioSource() = default;

    /// The samples since the last call. `time` is on a steady clock that starts near zero; it paces the audio
    /// when no device does.
    virtual AudioBlock read(Seconds time) = 0;

    /// A short description of the source or of its failure, for display.
    [[nodiscard]] virtual std::string getStatus() const = 0;

    /// Whether the device is missing or the decoder has failed.
    [[nodiscard]] virtual bool isLost() const { return false; }
    [[nodiscard]] virtual int getReconnectCount() const { return 0; }

protected:
    /// The number of frames that `time` has advanced since the last call, up to kBufferDuration.
    std::int64_t advanceClock(Seconds time, AudioFormat format);

    /// How long the render thread may stall before samples are dropped.
    static constexpr Seconds kBufferDuration = 4s;

private:
    Seconds lastTime_{};
};

/// The input `none`.
class NullRealtimeSource final : public RealtimeAudioSource {
public:
    AudioBlock read(Seconds time) override;
    [[nodiscard]] std::string getStatus() const override { return "no input"; }
};

}  // namespace orbitone
