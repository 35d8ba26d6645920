#include "audio/analysis/beat_tracker.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "audio/analysis/units.hpp"

namespace orbitone {
namespace {

constexpr std::size_t kTempoBinCount = 144;
constexpr double kMinTrackedBpm = 60;
constexpr double kMaxTrackedBpm = 200;

constexpr float kPriorBpm = 122;
constexpr float kPriorStrength = 0.04F;  // log weight per step, toward the prior tempo
constexpr float kTempoDrift = 0.004F;    // probability per step, to each adjacent tempo
constexpr float kPhaseDrift = 0.004F;
constexpr float kJumpProbability = 1e-8F;
constexpr float kLikelihoodExponent = 0.1F;  // below 1, as successive outputs are correlated
constexpr float kUniformMixture = 0.1F;
// The network's receptive field is 3.7 s, so it can predict half tempo or a phase offset of 0.5. These
// weights add both hypotheses to the likelihood of the current tempo and phase.
constexpr float kHalfTempoWeight = 0.6F;
constexpr float kOffBeatWeight = 0.25F;
constexpr float kSwitchOdds = 3;

constexpr double kModeTempoRadius = 0.035;
constexpr int kModeBinRadius = 5;

template <std::size_t Count>
std::array<float, Count> computeSoftmax(std::span<const float, Count> logits) {
    const float maxLogit = std::ranges::max(logits);
    std::array<float, Count> probabilities{};
    std::ranges::transform(logits, probabilities.begin(),
                           [&](float logit) { return std::exp(std::max(logit - maxLogit, -30.0F)); });
    const float total = std::accumulate(probabilities.begin(), probabilities.end(), 0.0F);
    std::ranges::transform(probabilities, probabilities.begin(),
                           [&](float weight) { return weight / total; });
    return probabilities;
}

/// Interpolates `cycle` linearly at `phase`, with wraparound.
float sampleCycle(std::span<const float> cycle, double phase) {
    const double position = getFractionalPart(phase) * static_cast<double>(cycle.size());
    const auto bin = static_cast<std::size_t>(position);
    return std::lerp(cycle[bin % cycle.size()], cycle[(bin + 1) % cycle.size()],
                     static_cast<float>(getFractionalPart(position)));
}

template <std::size_t BinCount>
std::array<float, BinCount> rotateBins(const std::array<float, BinCount>& bins, std::size_t offset) {
    std::array<float, BinCount> result{};
    std::ranges::rotate_copy(bins, bins.begin() + offset % BinCount, result.begin());
    return result;
}

}  // namespace

BeatTracker::BeatTracker() : hypotheses_(kTempoBinCount) {
    for (std::size_t i = 0; i < kTempoBinCount; ++i) {
        TempoHypothesis& tempo = hypotheses_[i];
        tempo.bpm = kMinTrackedBpm *
                    std::pow(kMaxTrackedBpm / kMinTrackedBpm, static_cast<double>(i) / (kTempoBinCount - 1));
        const float octaves = std::log2(static_cast<float>(tempo.bpm) / kPriorBpm);
        tempo.prior = std::exp(-2 * octaves * octaves) / (kTempoBinCount * kPhaseBinCount);
        tempo.priorWeight = std::exp(-kPriorStrength * octaves * octaves);
        tempo.posterior.fill(tempo.prior);
    }
}

void BeatTracker::extrapolate() {
    advancePhases();
    smoothOnePole(meanLogLikelihood_, 0, 2 / kStepSeconds);
    estimate_.confidence = std::min(estimate_.confidence, linearStep(meanLogLikelihood_, 0.1F, 1));
    estimate_.barPositionProbabilities = {};
}

void BeatTracker::update(std::span<const float> logits) {
    const auto phaseProbabilities = computeSoftmax(logits.first<kPhaseLogitCount>());
    const auto getOdds = [&](double phase) {
        return std::lerp(kPhaseLogitCount * sampleCycle(phaseProbabilities, phase), 1.0F, kUniformMixture);
    };
    PhaseBins likelihood{};
    for (std::size_t bin = 0; bin < kPhaseBinCount; ++bin) {
        const double phase = static_cast<double>(bin) / kPhaseBinCount;
        const float halfTempoOdds = std::midpoint(getOdds(phase / 2), getOdds(phase / 2 + 0.5));
        likelihood[bin] = std::pow(
            getOdds(phase) + kHalfTempoWeight * halfTempoOdds + kOffBeatWeight * getOdds(phase + 0.5),
            kLikelihoodExponent);
    }
    advancePhases();
    applyTransitionModel();
    applyLikelihood(likelihood);

    const Mode current = estimateModeNear(estimate_.bpm, estimate_.phase);
    const Mode bestAlternative = findStrongestMode();
    const Mode& selected = bestAlternative.mass > kSwitchOdds * current.mass ? bestAlternative : current;
    smoothOnePole(meanLogLikelihood_, std::log(getOdds(selected.phase)), 2 / kStepSeconds);
    estimate_.bpm = selected.bpm;
    estimate_.phase = getFractionalPart(selected.phase);
    smoothOnePole(estimate_.confidence,
                  std::min(selected.mass, 1.0F) * linearStep(meanLogLikelihood_, 0.1F, 1),
                  0.25F / kStepSeconds);
    estimate_.barPositionProbabilities = computeSoftmax(logits.last<kBeatsPerBar>());
}

void BeatTracker::advancePhases() {
    for (TempoHypothesis& tempo : hypotheses_) {
        tempo.phaseOffset = getFractionalPart(tempo.phaseOffset + getBeatsPerTick(tempo.bpm));
    }
    estimate_.phase = getFractionalPart(estimate_.phase + getBeatsPerTick(estimate_.bpm));
}

void BeatTracker::applyTransitionModel() {
    for (std::size_t i = 0; i < kTempoBinCount; ++i) {
        TempoHypothesis& tempo = hypotheses_[i];
        const auto alignPhases = [&](const TempoHypothesis& other) {
            return rotateBins(
                other.posterior,
                static_cast<std::size_t>(
                    std::lround(getFractionalPart(tempo.phaseOffset - other.phaseOffset) * kPhaseBinCount)));
        };
        const PhaseBins slower = alignPhases(hypotheses_[i == 0 ? i : i - 1]);
        const PhaseBins faster = alignPhases(hypotheses_[std::min(i + 1, kTempoBinCount - 1)]);
        const PhaseBins ahead = rotateBins(tempo.posterior, 1);
        const PhaseBins behind = rotateBins(tempo.posterior, kPhaseBinCount - 1);
        for (std::size_t bin = 0; bin < kPhaseBinCount; ++bin) {
            tempo.predicted[bin] = (1 - 2 * kTempoDrift - 2 * kPhaseDrift) * tempo.posterior[bin] +
                                   kTempoDrift * (slower[bin] + faster[bin]) +
                                   kPhaseDrift * (ahead[bin] + behind[bin]) + kJumpProbability * tempo.prior;
        }
    }
}

void BeatTracker::applyLikelihood(const PhaseBins& likelihood) {
    PhaseBins totals{};
    for (TempoHypothesis& tempo : hypotheses_) {
        const double position = tempo.phaseOffset * kPhaseBinCount;
        const PhaseBins below = rotateBins(likelihood, static_cast<std::size_t>(position));
        const PhaseBins above = rotateBins(below, 1);
        const auto weight = static_cast<float>(getFractionalPart(position));
        for (std::size_t bin = 0; bin < kPhaseBinCount; ++bin) {
            tempo.predicted[bin] *= tempo.priorWeight * (below[bin] + weight * (above[bin] - below[bin]));
            totals[bin] += tempo.predicted[bin];
        }
    }
    const float scale = 1 / std::accumulate(totals.begin(), totals.end(), 0.0F);
    for (TempoHypothesis& tempo : hypotheses_) {
        std::ranges::transform(tempo.predicted, tempo.posterior.begin(),
                               [&](float posterior) { return posterior * scale; });
    }
}

BeatTracker::Mode BeatTracker::estimateModeNear(double bpm, double phase) const {
    double mass = 0;
    double bpmSum = 0;
    double offsetSum = 0;
    for (const TempoHypothesis& tempo : hypotheses_) {
        if (std::abs(tempo.bpm - bpm) > kModeTempoRadius * bpm) {
            continue;
        }
        const double centre = (1 + getFractionalPart(phase - tempo.phaseOffset)) * kPhaseBinCount;
        for (auto bin = std::lround(centre) - kModeBinRadius; bin <= std::lround(centre) + kModeBinRadius;
             ++bin) {
            const double posterior = tempo.posterior[static_cast<std::size_t>(bin) % kPhaseBinCount];
            mass += posterior;
            bpmSum += posterior * tempo.bpm;
            offsetSum += posterior * (static_cast<double>(bin) - centre);
        }
    }
    return {bpmSum / mass, phase + offsetSum / mass / kPhaseBinCount, static_cast<float>(mass)};
}

BeatTracker::Mode BeatTracker::findStrongestMode() const {
    Mode best;
    for (const TempoHypothesis& tempo : hypotheses_) {
        for (std::size_t bin = 0; bin < kPhaseBinCount; ++bin) {
            if (tempo.posterior[bin] > best.mass) {
                best = {tempo.bpm, tempo.phaseOffset + static_cast<double>(bin) / kPhaseBinCount,
                        tempo.posterior[bin]};
            }
        }
    }
    return estimateModeNear(best.bpm, best.phase);
}

}  // namespace orbitone
