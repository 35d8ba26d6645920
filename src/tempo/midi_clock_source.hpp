#pragma once

#include <cstdint>
#include <deque>

#include "tempo/tempo_source.hpp"

namespace orbitone {

struct MidiClockEvent {
    enum class Type { Pulse, Start, Continue, Stop, SongPosition };

    Type type = Type::Pulse;
    Seconds time{};        // on any steady clock
    int songPosition = 0;  // in sixteenth notes
    int portId = 0;        // distinguishes senders
};

/// The tempo and song position of a MIDI clock, which has 24 pulses per beat. It follows one port, and is
/// locked while that port's transport runs and its pulses arrive. Not thread-safe.
class MidiClockSource final : public TempoSource {
public:
    void handleEvent(const MidiClockEvent& event);

    /// Sets the time of the next tick, on the events' clock.
    void setTime(Seconds time) { time_ = time; }
    /// A disabled source never locks, but keeps the song position.
    void setEnabled(bool isEnabled) { isEnabled_ = isEnabled; }

    /// Whether a valid clock is being received at `time`, even if the source is disabled.
    [[nodiscard]] bool isRunning(Seconds time) const;
    [[nodiscard]] TempoReading getReading() const override;

private:
    std::deque<Seconds> pulseTimes_;
    std::int64_t pulseIndex_ = -1;  // of the last pulse, from the start of the song
    int portId_ = 0;
    bool isStopped_ = false;
    bool isEnabled_ = true;
    Seconds time_{};
};

}  // namespace orbitone
