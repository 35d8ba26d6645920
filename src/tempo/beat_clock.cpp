#include "tempo/beat_clock.hpp"

#include <algorithm>
#include <cmath>

#include "audio/analysis/units.hpp"

namespace orbitone {
namespace {

constexpr Seconds kNudgeStep = 10ms;
constexpr double kPhaseCorrectionTicks = 6;
constexpr float kDownbeatSwitchRatio = 1.3F;

std::int64_t getBarPosition(std::int64_t beatIndex) {
    constexpr auto kBarLength = static_cast<std::int64_t>(kBeatsPerBar);
    return (beatIndex % kBarLength + kBarLength) % kBarLength;
}

}  // namespace

BeatClock::BeatClock(std::shared_ptr<const TempoSource> defaultSource)
    : inputs_{{tapSource_}, {std::move(defaultSource)}} {}

void BeatClock::addSource(std::shared_ptr<const TempoSource> source) {
    inputs_.insert(inputs_.begin() + 1, Input{std::move(source)});
}

BeatClock::Input& BeatClock::selectInput() {
    return *std::find_if(inputs_.begin(), inputs_.end() - 1,
                         [](const Input& input) { return input.source->getReading().isLocked; });
}

void BeatClock::applyCommand(TempoCommand command) {
    Corrections& corrections = selectInput().corrections;
    switch (command) {
        case TempoCommand::Tap:
            if (tapSource_->addTap()) inputs_.front().corrections = {};
            break;
        case TempoCommand::Half:
            scaleTempo(0.5, corrections);
            break;
        case TempoCommand::Double:
            scaleTempo(2, corrections);
            break;
        case TempoCommand::NudgeEarlier:
            corrections.nudge += kNudgeStep;
            break;
        case TempoCommand::NudgeLater:
            corrections.nudge -= kNudgeStep;
            break;
        case TempoCommand::SetDownbeat:
            downbeat_ = pendingDownbeat_ = std::llround(beats_ - lead_.count() * bpm_ / 60);
            corrections.downbeatOffset = downbeat_ - sourceOrigin_;
            break;
        case TempoCommand::Automatic:
            tapSource_->reset();
            for (Input& input : inputs_) input.corrections = {};
            break;
    }
}

void BeatClock::scaleTempo(double factor, Corrections& corrections) {
    if (bpm_ * factor < kMinBpm || bpm_ * factor > kMaxBpm) return;
    corrections.tempoMultiple *= factor;
    bpm_ *= factor;
}

std::optional<Seconds> BeatClock::advance(Signals& signals) {
    tapSource_->advance();
    const double previousBeats = beats_;
    beats_ += rate_ * getBeatsPerTick(bpm_);
    const double beatIndex = std::floor(beats_);
    const bool isNewBeat = beatIndex > previousBeats;
    if (isNewBeat) downbeat_ = pendingDownbeat_;
    const bool hasImpulse = isNewBeat && isLocked_;
    const std::int64_t barPosition = getBarPosition(static_cast<std::int64_t>(beatIndex) - downbeat_);
    signals[Signal::Beat] = hasImpulse ? 1 : 0;
    signals[Signal::Bar] = hasImpulse && barPosition == 0 ? 1 : 0;
    signals[Signal::Tempo] = bpm_;
    signals[Signal::BeatTime] = beats_;
    signals[Signal::BeatPhase] = beats_ - beatIndex;
    signals[Signal::BarPhase] = (static_cast<double>(barPosition) + (beats_ - beatIndex)) / kBeatsPerBar;
    signals[Signal::Confidence] = confidence_;
    if (!hasImpulse) return std::nullopt;
    return (beatIndex - previousBeats) / (beats_ - previousBeats) * kTickDuration;
}

void BeatClock::synchronize(Seconds lead, Seconds outputDelay) {
    const auto& [source, corrections] = selectInput();
    const TempoReading reading = source->getReading();
    confidence_ = reading.confidence;
    isLocked_ = reading.isLocked;
    if (!isLocked_) {
        rate_ = 1;
        return;
    }

    lead_ = lead + corrections.nudge;
    bpm_ = reading.bpm * corrections.tempoMultiple;
    const Seconds lookahead = lead_ + (reading.age - (reading.includesOutputDelay ? Seconds() : outputDelay));
    const double lookaheadBeats = lookahead.count() * bpm_ / 60;
    const double targetBeats = reading.beats * corrections.tempoMultiple + lookaheadBeats;
    // At half tempo, a source that does not count its beats can lock on either the odd or the even ones.
    const double lockInterval = reading.countsFromDownbeat ? 1 : std::min(corrections.tempoMultiple, 1.0);
    const double phaseError = wrapPhaseDifference((targetBeats - beats_) / lockInterval) * lockInterval;
    rate_ = std::clamp(1 + phaseError / (kPhaseCorrectionTicks * getBeatsPerTick(bpm_)), 0.25, 2.0);

    if (reading.countsFromDownbeat) {
        sourceOrigin_ = std::llround(beats_ + phaseError - targetBeats);
        pendingDownbeat_ = sourceOrigin_ + corrections.downbeatOffset.value_or(0);
    } else if (reading.barPositionProbabilities && corrections.tempoMultiple == 1 &&
               !corrections.downbeatOffset) {
        updateDownbeatVotes(*reading.barPositionProbabilities,
                            std::llround(beats_ + phaseError - lookaheadBeats));
    }
}

void BeatClock::updateDownbeatVotes(const std::array<float, kBeatsPerBar>& probabilities,
                                    std::int64_t nearestBeat) {
    const auto getVotes = [&](std::int64_t downbeat) -> float& {
        return downbeatVotes_.at(static_cast<std::size_t>(getBarPosition(downbeat)));
    };
    for (std::int64_t downbeat = nearestBeat; const float probability : probabilities)
        smoothOnePole(getVotes(downbeat--), probability, 8 / kStepSeconds);
    const auto maxVotes = std::ranges::max_element(downbeatVotes_);
    if (*maxVotes > kDownbeatSwitchRatio * getVotes(pendingDownbeat_))
        pendingDownbeat_ = maxVotes - downbeatVotes_.begin();
}

}  // namespace orbitone
