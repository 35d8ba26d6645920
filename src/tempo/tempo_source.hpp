#pragma once

#include <array>
#include <optional>

#include "audio/analysis/beat_tracker.hpp"
#include "core/time.hpp"

namespace orbitone {

/// The range of a tapped, received, halved or doubled tempo.
inline constexpr double kMinBpm = 30;
inline constexpr double kMaxBpm = 400;

/// The state of a TempoSource at one tick.
struct TempoReading {
    /// Whether the source has a valid tempo and phase. BeatClock follows only a locked source.
    bool isLocked = false;
    double bpm = kDefaultBpm;
    float confidence = 0;  // in [0, 1]

    /// The position in beats. Only its fractional part, the beat phase, is used unless `countsFromDownbeat`.
    double beats = 0;
    /// Whether `beats` = 0 is the first beat of a bar, so that `beats` also gives the position in the bar.
    bool countsFromDownbeat = false;
    /// An alternative to `countsFromDownbeat`: element i is the probability that the nearest beat has index i
    /// in its bar.
    std::optional<std::array<float, kBeatsPerBar>> barPositionProbabilities;

    /// The time from the instant at which `beats` was valid to the end of the tick.
    Seconds age{};
    /// True if the source is timed against the audible output (as tap tempo is) instead of the audio input,
    /// so that BeatClock does not add `audio.delay`.
    bool includesOutputDelay = false;
};

/// A reference for BeatClock: the beat tracker, tap tempo or an external clock. A source only reports its own
/// tempo; BeatClock selects one, smooths it and applies the performer's corrections.
class TempoSource {
public:
    TempoSource() = default;
    TempoSource(const TempoSource&) = delete;
    TempoSource& operator=(const TempoSource&) = delete;
    virtual ~TempoSource() = default;

    /// Called on the thread that runs ticks, possibly several times per tick. It must not block or allocate.
    [[nodiscard]] virtual TempoReading getReading() const = 0;
};

}  // namespace orbitone
