#include "tempo/midi_clock_source.hpp"

namespace orbitone {
namespace {

constexpr int kPulsesPerBeat = 24;
constexpr int kPulsesPerSixteenth = 6;
constexpr std::size_t kMaxPulseCount = 4 * kPulsesPerBeat;
constexpr std::size_t kMinPulseCount = kPulsesPerBeat / 2;
constexpr Seconds kPulseTimeout = 0.5s;

struct PulseFit {
    Seconds period;
    Seconds lastPulseTime;

    [[nodiscard]] double getBpm() const { return 1min / period / kPulsesPerBeat; }
};

/// A least-squares line through `times`, because USB and sound servers deliver pulses in bursts.
PulseFit fitPulseTimes(const std::deque<Seconds>& times) {
    const auto count = static_cast<double>(times.size());
    double centredIndex = -(count - 1) / 2;
    Seconds mean{};
    Seconds moment{};
    for (const Seconds time : times) {
        mean += (time - times.front()) / count;
        moment += centredIndex++ * (time - times.front());
    }
    const Seconds period = moment / (count * (count * count - 1) / 12);
    return {period, times.front() + mean + period * (count - 1) / 2};
}

}  // namespace

void MidiClockSource::handleEvent(const MidiClockEvent& event) {
    using Type = MidiClockEvent::Type;
    if (pulseTimes_.empty() || event.time - pulseTimes_.back() > kPulseTimeout) {
        if (!pulseTimes_.empty()) isStopped_ = false;
        pulseTimes_.clear();
        portId_ = event.portId;
    }
    if (event.portId != portId_) return;
    if (event.type == Type::Pulse) {
        if (pulseTimes_.size() == kMaxPulseCount) pulseTimes_.pop_front();
        pulseTimes_.push_back(event.time);
        if (!isStopped_) ++pulseIndex_;
    } else if (event.type == Type::SongPosition) {
        pulseIndex_ = event.songPosition * kPulsesPerSixteenth - 1;
    } else {
        isStopped_ = event.type == Type::Stop;
        if (event.type == Type::Start) pulseIndex_ = -1;
    }
}

bool MidiClockSource::isRunning(Seconds time) const {
    return !isStopped_ && pulseTimes_.size() >= kMinPulseCount && time - pulseTimes_.back() < kPulseTimeout &&
           fitPulseTimes(pulseTimes_).period >= 1min / kMaxBpm / kPulsesPerBeat;
}

TempoReading MidiClockSource::getReading() const {
    if (!isEnabled_ || !isRunning(time_)) return {};
    const PulseFit fit = fitPulseTimes(pulseTimes_);
    return {.isLocked = true,
            .bpm = fit.getBpm(),
            .confidence = 1,
            .beats = static_cast<double>(pulseIndex_) / kPulsesPerBeat,
            .countsFromDownbeat = true,
            .age = time_ - fit.lastPulseTime};
}

}  // namespace orbitone
