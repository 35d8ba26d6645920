#include "audio/analysis/audio_analyser.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace orbitone {
namespace {

constexpr float kMaxDelayMs = 1000;
constexpr float kMaxLeadMs = 500;
constexpr float kMaxGainDb = 100;
// Devices deliver blocks, so a few empty ticks are normal. After this many, the input counts as lost.
constexpr int kInputTimeoutTicks = 15;

float clampFinite(float value, float minimum, float maximum) {
    return std::isnan(value) ? 0 : std::clamp(value, minimum, maximum);
}

std::size_t toDelayTicks(float delayMs) {
    return static_cast<std::size_t>(std::lround(delayMs / 1000 * kTicksPerSecond));
}

}  // namespace

AudioAnalyser::AudioAnalyser(int sampleRate, int channelCount)
    : hopProcessor_(sampleRate, channelCount), delayLine_(toDelayTicks(kMaxDelayMs) + 1) {
    impulses_.reserve(kDetectedOnsets.size());
}

void AudioAnalyser::configure(const AnalysisSettings& settings) {
    settings_ = settings;
    for (float* db :
         {&settings_.gainDb, &settings_.bassTrimDb, &settings_.midTrimDb, &settings_.trebleTrimDb})
        *db = clampFinite(*db, -kMaxGainDb, kMaxGainDb);
    settings_.delayMs = clampFinite(settings.delayMs, 0, kMaxDelayMs);
    settings_.beatLeadMs = clampFinite(settings.beatLeadMs, 0, kMaxLeadMs);
}

void AudioAnalyser::pushSamples(std::span<const float> interleaved) {
    hasNewSamples_ = hasNewSamples_ || !interleaved.empty();
    hopProcessor_.pushSamples(interleaved, settings_);
}

Signals AudioAnalyser::tick() {
    fillLostInput();
    Signals signals = applyDelay(hopProcessor_.readFrame());
    advanceClocks(signals);
    ++tickCount_;
    return signals;
}

void AudioAnalyser::fillLostInput() {
    emptyTickCount_ = hasNewSamples_ ? 0 : std::min(emptyTickCount_ + 1, kInputTimeoutTicks);
    unfilledTickCount_ = hasNewSamples_ ? 0 : unfilledTickCount_ + 1;
    hasNewSamples_ = false;
    for (; emptyTickCount_ == kInputTimeoutTicks && unfilledTickCount_ > 0; --unfilledTickCount_)
        hopProcessor_.pushSilence(settings_);
}

// Each impulse is emitted exactly once, even while the delay changes.
Signals AudioAnalyser::applyDelay(const AnalysisFrame& frame) {
    delayLine_.push(frame);
    const std::size_t delayTicks = toDelayTicks(settings_.delayMs);
    const std::size_t queuedTickCount = delayedTickCount_ + 1;
    delayedTickCount_ = std::min(queuedTickCount, delayTicks);
    const AnalysisFrame& delayedFrame = delayLine_.getPrevious(delayTicks);
    Signals signals = delayedFrame.signals;
    impulses_.clear();
    for (std::size_t index = 0; index < kDetectedOnsets.size(); ++index) {
        const Signal signal = kDetectedOnsets.at(index);
        signals[signal] = 0;
        for (std::size_t age = delayTicks; age < queuedTickCount; ++age)
            signals[signal] = std::max(signals[signal], delayLine_.getPrevious(age).signals[signal]);
        if (signals[signal] > 0)
            impulses_.push_back(
                {signal, tickCount_ * kTickDuration + delayedFrame.onsetTimes.at(index), signals[signal]});
    }
    return signals;
}

void AudioAnalyser::advanceClocks(Signals& signals) {
    const auto integrateLevels = [&](Signal firstLevel, Signal firstClock, std::size_t count) {
        for (std::size_t offset = 0; offset < count; ++offset) {
            const double level = signals.values.at(std::to_underlying(firstLevel) + offset);
            const std::size_t clockIndex = std::to_underlying(firstClock) + offset;
            signals.values.at(clockIndex) = clocks_.at(clockIndex) += level * kTickSeconds;
        }
    };
    integrateLevels(Signal::Level, Signal::LevelTime, 4);  // level, bass, mid and treble
    integrateLevels(Signal::FirstBand, Signal::FirstBandTime, kBandCount);
}

}  // namespace orbitone
