#include "support/test_signals.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "audio/analysis/units.hpp"
#include "core/hash.hpp"

namespace orbitone {
namespace {

constexpr double kTwoPi = 2 * std::numbers::pi;
constexpr double kFirstBeat = 0.25;

std::size_t secondsToSamples(double seconds, int rate = kTestSampleRate) {
    return static_cast<std::size_t>(std::llround(seconds * rate));
}

void addPartial(Samples& samples, int rate, double hz, double amplitude, double decay, double phase = 0) {
    if (hz > 0.47 * rate) return;
    // A recursive oscillator, which is much faster than sin and exp in an unoptimised build.
    const double damping = std::exp(-1 / (decay * rate));
    const double feedback = 2 * damping * std::cos(kTwoPi * hz / rate);
    double previous = amplitude * std::sin(kTwoPi * (phase - hz / rate)) / damping;
    double current = amplitude * std::sin(kTwoPi * phase);
    for (float *sample = samples.data(), *end = sample + samples.size(); sample != end; ++sample) {
        *sample += static_cast<float>(current);
        const double next = feedback * current - damping * damping * previous;
        previous = current;
        current = next;
    }
}

Samples makeNoiseBurst(int rate, double lowHz, double highHz, double amplitude, double decay) {
    Samples samples(secondsToSamples(7 * decay, rate));
    for (std::uint32_t i = 0; i < 200; ++i) {
        const double hz = lowHz * std::pow(highHz / lowHz, toUnitFloat(hash(i, 1)));
        addPartial(samples, rate, hz, amplitude / 10, decay, toUnitFloat(hash(i, 2)));
    }
    return samples;
}

struct DrumKit {
    explicit DrumKit(int rate)
        : kick(secondsToSamples(0.45, rate)),
          snare(makeNoiseBurst(rate, 500, 7000, 0.14, 0.05)),
          hat(makeNoiseBurst(rate, 6500, 15000, 0.05, 0.02)) {
        for (std::size_t i = 0; i < kick.size(); ++i) {
            const double time = static_cast<double>(i) / rate;
            const double phase = 52 * time + 4 * (1 - std::exp(-time / 0.016));
            kick[i] = static_cast<float>(0.5 * std::sin(kTwoPi * phase) * std::exp(-time / 0.07));
        }
        addPartial(snare, rate, 195, 0.2, 0.035);
        for (const double rootHz : {440.0, 349.2, 523.3, 392.0}) {
            Samples& chord = chords.emplace_back(secondsToSamples(3, rate));
            for (const double ratio : {1.0, 1.26, 1.5, 2.0})
                addPartial(chord, rate, rootHz * ratio, 0.025, 0.8);
        }
    }

    Samples kick;
    Samples snare;
    Samples hat;
    std::vector<Samples> chords;
};

void addAt(Samples& samples, const Samples& other, std::size_t start) {
    const std::size_t count = std::min(other.size(), samples.size() - start);
    float* destination = samples.data() + start;
    const float* from = other.data();
    for (std::size_t i = 0; i < count; ++i) destination[i] += from[i];
}

}  // namespace

Samples makeSilence(double seconds) { return Samples(secondsToSamples(seconds)); }

Samples makeNoise(double seconds, float rmsDb) {
    Samples samples = makeSilence(seconds);
    const float width = dbToAmplitude(rmsDb) * std::sqrt(12.0F);
    std::uint32_t count = 0;
    for (float& sample : samples) sample = width * (toUnitFloat(hash(++count)) - 0.5F);
    return samples;
}

Samples makeSine(double seconds, double hz, float peakDb, double decaySeconds) {
    Samples samples = makeSilence(seconds);
    addPartial(samples, kTestSampleRate, hz, dbToAmplitude(peakDb), decaySeconds);
    return samples;
}

Samples DrumPattern::synthesize() const {
    static std::map<int, DrumKit> kits;
    const DrumKit& kit = kits.try_emplace(rate, rate).first->second;
    Samples samples(secondsToSamples(seconds, rate));
    const auto addNotes = [&](const Samples& drum, const Timestamps& times) {
        for (const double time : times) addAt(samples, drum, secondsToSamples(time, rate));
    };
    addNotes(kit.kick, withKick ? getBeatTimes(1) : Timestamps{});
    addNotes(kit.snare, getBeatTimes(2, 1));
    addNotes(kit.hat, getBeatTimes(1, 0.5));
    for (std::size_t bar = 0; bar < kit.chords.size(); ++bar) {
        addNotes(kit.chords[bar], getBeatTimes(16, 4 * static_cast<double>(bar)));
    }
    return samples;
}

Timestamps DrumPattern::getBeatTimes(double intervalBeats, double firstBeat) const {
    Timestamps times;
    for (int i = 0;; ++i) {
        const double time = kFirstBeat + (firstBeat + i * intervalBeats) * 60 / bpm;
        if (time > seconds - 0.05) return times;
        times.push_back(time);
    }
}

Samples applyGain(Samples samples, float db) {
    const float gain = dbToAmplitude(db);
    for (float& sample : samples) sample *= gain;
    return samples;
}

Samples mixSamples(Samples samples, const Samples& other) {
    addAt(samples, other, 0);
    return samples;
}

Samples concatenateSamples(const std::vector<Samples>& parts) {
    Samples result;
    for (const Samples& samples : parts) result.insert(result.end(), samples.begin(), samples.end());
    return result;
}

Samples interleaveChannels(const std::vector<Samples>& channels) {
    const std::size_t count = channels.size();
    const std::size_t frames = channels.front().size();
    Samples samples(count * frames);
    for (std::size_t channel = 0; channel < count; ++channel) {
        const float* from = channels[channel].data();
        float* destination = samples.data() + channel;
        for (std::size_t frame = 0; frame < frames; ++frame) destination[frame * count] = from[frame];
    }
    return samples;
}

Timestamps shiftTimes(Timestamps times, double seconds) {
    for (double& time : times) time += seconds;
    return times;
}

Timestamps filterTimes(Timestamps times, double from, double to) {
    std::erase_if(times, [&](double time) { return time < from || time >= to; });
    return times;
}

}  // namespace orbitone
