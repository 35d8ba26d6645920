#pragma once

#include <cmath>
#include <vector>

namespace orbitone {

using Samples = std::vector<float>;
using Timestamps = std::vector<double>;

inline constexpr int kTestSampleRate = 48000;

Samples makeSilence(double seconds);
Samples makeNoise(double seconds, float rmsDb);
Samples makeSine(double seconds, double hz, float peakDb, double decaySeconds = INFINITY);

/// A synthetic drum pattern. Drums are sums of sines, so the signal is the same at every sample rate.
struct DrumPattern {
    double bpm = 125;
    double seconds = 8;
    int rate = kTestSampleRate;
    bool withKick = true;

    /// A kick on every beat, a snare on every second beat, a hat on every off-beat, and a chord per bar.
    [[nodiscard]] Samples synthesize() const;
    /// The times of every `intervalBeats` beats, from `firstBeat`.
    [[nodiscard]] Timestamps getBeatTimes(double intervalBeats, double firstBeat = 0) const;
};

Samples applyGain(Samples samples, float db);
/// The sum, with the length of `samples`.
Samples mixSamples(Samples samples, const Samples& other);
Samples concatenateSamples(const std::vector<Samples>& parts);
Samples interleaveChannels(const std::vector<Samples>& channels);
Timestamps shiftTimes(Timestamps times, double seconds);
Timestamps filterTimes(Timestamps times, double from, double to);

}  // namespace orbitone
