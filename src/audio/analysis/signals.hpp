#pragma once

#include <array>
#include <cstddef>
#include <string_view>

// Thread safety: no shared mutable state; do not modify one object from two threads at once.
namespace orbitone {

inline constexpr std::size_t kBandCount = 16;
inline constexpr std::size_t kWaveformPointCount = 128;

/// The analyser's outputs. Values range from 0 to 1 unless stated.
enum class Signal : std::size_t {
    Level,
    Bass,
    Mid,
    Treble,
    Brightness,
    Balance,  // -1 left to 1 right
    Energy,   // level over several seconds
    Buildup,
    // Impulses: the strength in the tick of the event, and 0 in every other tick.
    Drop,
    Onset,
    Kick,
    Snare,
    Hat,
    Beat,
    Bar,
    Tempo,  // beats per minute
    BeatPhase,
    BarPhase,
    BeatTime,  // beats since the start; monotonic, and its fractional part is BeatPhase
    Confidence,
    // Clocks: the integral of a level over time, in seconds.
    LevelTime,
    BassTime,
    MidTime,
    TrebleTime,
    FirstBand,
    FirstBandTime = FirstBand + kBandCount,
    Count = FirstBandTime + kBandCount,
};

inline constexpr auto kSignalCount = static_cast<std::size_t>(Signal::Count);

constexpr Signal getBandSignal(std::size_t band) {
    return static_cast<Signal>(static_cast<std::size_t>(Signal::FirstBand) + band);
}

constexpr bool isImpulse(Signal signal) { return signal >= Signal::Drop && signal <= Signal::Bar; }

/// Whether the signal increases monotonically without bound.
constexpr bool isClock(Signal signal) {
    return signal == Signal::BeatTime || signal >= Signal::FirstBandTime ||
           (signal >= Signal::LevelTime && signal <= Signal::TrebleTime);
}

/// The name in presets and CSV headers: `bass`, `beat_phase`, `band1`, `band16_time`.
std::string_view getSignalName(Signal signal);

/// The signal values of one tick. Doubles keep the clocks precise after days. A value type.
struct Signals {
    std::array<double, kSignalCount> values{};
    std::array<float, kWaveformPointCount> waveform{};  // -1 to 1, after gain, triggered on a zero crossing

    double& operator[](Signal signal) { return values[static_cast<std::size_t>(signal)]; }
    double operator[](Signal signal) const { return values[static_cast<std::size_t>(signal)]; }
};

}  // namespace orbitone
