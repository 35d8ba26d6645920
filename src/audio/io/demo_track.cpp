#include "audio/io/demo_track.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/hash.hpp"

// Every voice is a pure function of the frame index, so the samples do not depend on the block size.
namespace orbitone {
namespace {

constexpr int kDemoSampleRate = DemoTrack::kFormat.sampleRate;
constexpr int kStepsPerBeat = 4;
constexpr int kStepsPerBar = 16;
constexpr int kStepFrames = DemoTrack::kFrameCount / (16 * kStepsPerBar);
constexpr int kBreakdownBar = 4;
constexpr int kBuildBar = 6;
constexpr int kDropBar = 8;

/// A minor, F, C and G: the bass note, then three chord notes, as MIDI numbers.
constexpr std::array<std::array<int, 4>, 4> kChords{
    {{33, 57, 60, 64}, {29, 57, 60, 65}, {36, 55, 60, 64}, {31, 55, 59, 62}}};

struct SongPosition {
    explicit SongPosition(std::int64_t frameIndex)
        : frame(static_cast<int>((frameIndex + DemoTrack::kFrameCount) % DemoTrack::kFrameCount)) {}

    int frame;
    int step = frame / kStepFrames;
    int bar = step / kStepsPerBar;
    bool hasDrums = bar < kBreakdownBar || bar >= kDropBar;
    bool isBuildUp = bar >= kBuildBar && bar < kDropBar;
    std::array<int, 4> chord = kChords[bar % kChords.size()];

    /// Seconds since the last event of a pattern that repeats every `stepCount` steps from `firstStep`.
    [[nodiscard]] float getSecondsSince(int stepCount, int firstStep = 0) const {
        return static_cast<float>((frame + (stepCount - firstStep) * kStepFrames) %
                                  (stepCount * kStepFrames)) /
               kDemoSampleRate;
    }
    [[nodiscard]] float getBuildProgress() const {
        return getSecondsSince(2 * kStepsPerBar) / stepsToSeconds(2 * kStepsPerBar);
    }
    static constexpr float stepsToSeconds(int stepCount) {
        return static_cast<float>(stepCount * kStepFrames) / kDemoSampleRate;
    }
};

/// sin(2 pi `phase`) within 0.001 for `phase` >= 0, several times faster than std::sin.
float fastSin(float phase) {
    const float ramp = 1 - 2 * (phase - static_cast<float>(static_cast<int>(phase)));
    const float parabola = 4 * ramp * (1 - std::abs(ramp));
    return parabola * (0.776F + 0.224F * std::abs(parabola));
}

constexpr auto kNoteFrequencies = [] {
    std::array<float, 128> hertz{8.175799F};
    for (std::size_t note = 1; note < hertz.size(); ++note) hertz[note] = hertz[note - 1] * 1.0594631F;
    return hertz;
}();

float noteToHz(int note) { return kNoteFrequencies[note]; }

/// An exponential decay, truncated to 0 once it is inaudible.
float computeDecay(float time, float timeConstant) {
    return time > 9 * timeConstant ? 0 : std::exp(-time / timeConstant);
}

/// Soft-clips to (-1, 1).
float saturate(float value) { return value / std::sqrt(1 + value * value); }

/// An envelope that rises over `attack` seconds and returns to 0 at `length`, which avoids clicks.
float computeGate(float time, float attack, float length) {
    return std::clamp(std::min(time / attack, (length - time) / 0.01F), 0.0F, 1.0F);
}

/// A low-passed sawtooth: each harmonic is `brightness` (0 to 1) times the previous one.
float synthesizeSaw(float phase, float brightness) {
    return saturate(brightness * fastSin(phase) / (1 - brightness * fastSin(phase + 0.25F))) / brightness;
}

/// White noise through the FIR filter `taps`.
template <std::size_t Count>
float synthesizeNoise(int frame, std::uint32_t seed, const std::array<float, Count>& taps) {
    float sum = 0;
    for (const float tap : taps)
        sum += tap * (2 * toUnitFloat(hash(seed, static_cast<std::uint32_t>(frame--))) - 1);
    return sum;
}
constexpr std::array kHighPassTaps{0.25F, -0.5F, 0.25F};
constexpr std::array kBandPassTaps{0.2F,  0.35F, 0.35F, 0.2F,  0.0F,  -0.1F,
                                   -0.2F, -0.2F, -0.2F, -0.2F, -0.1F, -0.1F};

float synthesizeKick(const SongPosition& position) {
    if (!position.hasDrums) return 0;
    const float time = position.getSecondsSince(kStepsPerBeat);
    const float body = fastSin(49 * time + 3.2F * (1 - computeDecay(time, 0.022F)));
    const float click = synthesizeNoise(position.frame, 1, kBandPassTaps) * computeDecay(time, 0.003F);
    return (saturate(2.2F * body) * computeDecay(time, 0.11F) + 0.3F * click) *
           computeGate(time, 0.0005F, 0.3F);
}

float synthesizeSnare(const SongPosition& position) {
    if (!position.hasDrums && !position.isBuildUp) return 0;
    const int rollSteps = position.bar == kBuildBar ? 2 : 1;
    const float time = position.hasDrums ? position.getSecondsSince(2 * kStepsPerBeat, kStepsPerBeat)
                                         : position.getSecondsSince(rollSteps);
    if (position.hasDrums && position.step % kStepsPerBar < kStepsPerBeat) return 0;
    const float level = position.hasDrums ? 1 : 0.25F + 0.75F * position.getBuildProgress();
    const float shell =
        fastSin(190 * time + 0.8F * (1 - computeDecay(time, 0.01F))) * computeDecay(time, 0.04F);
    return level * (0.6F * shell +
                    1.3F * synthesizeNoise(position.frame, 2, kBandPassTaps) * computeDecay(time, 0.055F));
}

float synthesizeHats(const SongPosition& position, std::uint32_t channel) {
    if (!position.hasDrums) return 0;
    const float open = computeDecay(position.getSecondsSince(kStepsPerBeat, 2), 0.05F);
    const float closed =
        position.bar >= kDropBar ? 0.4F * computeDecay(position.getSecondsSince(1), 0.012F) : 0;
    return (open + closed) * synthesizeNoise(position.frame, 3 + channel, kHighPassTaps);
}

float synthesizeBass(const SongPosition& position) {
    const int stepInBeat = position.step % kStepsPerBeat;
    if (!position.hasDrums || stepInBeat < 2) return 0;
    const bool isRolling = position.bar >= kDropBar;
    const int stepCount = isRolling ? 1 : 2;
    const float time = position.getSecondsSince(stepCount);
    const float hertz = noteToHz(position.chord[0] + (isRolling && stepInBeat == 3 ? 12 : 0));
    return synthesizeSaw(hertz * time, 0.45F + 0.45F * computeDecay(time, 0.07F)) *
           computeGate(time, 0.012F, SongPosition::stepsToSeconds(stepCount));
}

float synthesizePad(const SongPosition& position, std::uint32_t channel) {
    const float time = position.getSecondsSince(kStepsPerBar);
    const float brightness = position.isBuildUp ? 0.5F + 0.35F * position.getBuildProgress() : 0.5F;
    const float detune = channel == 0 ? 0.997F : 1.003F;
    float sum = 0;
    for (std::size_t voice = 1; voice < position.chord.size(); ++voice) {
        sum += synthesizeSaw(noteToHz(position.chord[voice]) * detune * time, brightness);
    }
    const float ducking = position.hasDrums
                              ? std::min(position.getSecondsSince(kStepsPerBeat) / 0.3F,
                                         computeGate(position.getSecondsSince(kStepsPerBeat), 1e-3F,
                                                     SongPosition::stepsToSeconds(kStepsPerBeat)))
                              : 1.5F;
    return sum * ducking * computeGate(time, 0.15F, SongPosition::stepsToSeconds(kStepsPerBar));
}

float synthesizeLead(const SongPosition& position) {
    if (position.bar < kBreakdownBar) return 0;
    constexpr std::array kMelody{1, 0, 0, 3, 0, 0, 2, 0, 3, 0, 0, 1, 0, 0, 2, 0};  // chord notes; 0 holds
    int start = position.step % kStepsPerBar;
    while (kMelody[start] == 0) --start;
    const float time = position.getSecondsSince(kStepsPerBar, start);
    const float brightness = 0.2F + (position.hasDrums ? 0.6F : 0.35F) * computeDecay(time, 0.09F);
    return synthesizeSaw(noteToHz(position.chord[kMelody[start]] + 12) * time, brightness) *
           computeDecay(time, 0.12F) * computeGate(time, 0.004F, SongPosition::stepsToSeconds(2));
}

/// The riser through the build-up, and the crash on the drop.
float synthesizeSweeps(const SongPosition& position, std::uint32_t channel) {
    if (position.bar == kDropBar)
        return synthesizeNoise(position.frame, 5 + channel, kHighPassTaps) *
               computeDecay(position.getSecondsSince(kStepsPerBar), 0.4F);
    if (!position.isBuildUp) return 0;
    const float progress = position.getBuildProgress();
    const float siren = fastSin(450 * std::exp2(3 * progress));
    return progress * progress * (synthesizeNoise(position.frame, 5 + channel, kHighPassTaps) + 0.2F * siren);
}

}  // namespace

std::size_t DemoTrack::read(std::span<float> interleaved) {
    const std::int64_t count = kFormat.toFrameCount(interleaved.size());
    for (std::int64_t index = 0; index < count; ++index, ++frameIndex_) {
        const SongPosition position(frameIndex_);
        const float centre = 0.7F * synthesizeKick(position) + 0.34F * synthesizeSnare(position) +
                             0.2F * synthesizeBass(position) + 0.13F * synthesizeLead(position);
        for (std::uint32_t channel = 0; channel < 2; ++channel) {
            const float echo =
                position.bar < kBreakdownBar
                    ? 0
                    : synthesizeLead(SongPosition(frameIndex_ - (channel == 0 ? 3 : 6) * kStepFrames));
            const float wide = 0.3F * synthesizeHats(position, channel) +
                               0.045F * synthesizePad(position, channel) +
                               0.3F * synthesizeSweeps(position, channel);
            interleaved[kFormat.toSampleCount(index) + channel] =
                saturate(1.15F * (centre + wide + 0.05F * echo));
        }
    }
    return kFormat.toSampleCount(count);
}

}  // namespace orbitone
