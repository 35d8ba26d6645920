#include "audio/analysis/onset_detector.hpp"

#include <algorithm>
#include <cmath>

namespace orbitone {
namespace {

using RangeHz = std::array<float, 2>;

/// A frequency band in which a drum dominates. A candidate that is weaker there than the track's recent
/// onsets is more likely a bass note or a consonant, so its threshold is raised.
struct SignatureBand {
    RangeHz hz{};
    float logitsPerMissingDb = 0;
    float decayDbPerSecond = 0;

    float minDb = kSilenceDb;  // the minimum expected level, relative to the broadband peak
};

struct OnsetClass {
    float immediateThreshold;  // the logit that triggers in the first hop
    float delayedThreshold;    // the logit that triggers after kMaxPendingHops
    int refractoryHops;
    RangeHz strengthHz;
    float maxThresholdOffset = 0;  // lowers both thresholds for a masked drum
    SignatureBand signature;
};

constexpr std::array<OnsetClass, OnsetDetector::kSignals.size()> kOnsetClasses{{
    {0.85F, 0.2F, 11, {30, 16000}},
    {0.4F, -0.4F, 16, {30, 400}, 1.2F, {{30, 100}, 0.15F, 1, -20}},
    {0, -0.8F, 14, {200, 8000}},
    {0, -1.2F, 12, {3000, 16000}, 1.2F, {{9000, 16000}, 0.25F, 3}},
}};

constexpr float kCandidateMargin = 0.6F;  // a candidate starts this far below delayedThreshold
constexpr int kMaxPendingHops = 3;
constexpr float kFloorLogit = -4;
constexpr float kPeakLogitDecayHops = 30 * kHopsPerSecond;
constexpr int kSignatureHops = 8;
constexpr float kSignatureToleranceDb = 3;

constexpr float kMaxSignaturePenalty = 4;
constexpr float kPeakDecayDbPerSecond = 3;
constexpr float kMinStrength = 0.25F;
constexpr float kStrengthRangeDb = 24;
constexpr float kAttackDb = 3;  // tolerance, as onsets are measured during their attack

}  // namespace

OnsetDetector::OnsetDetector()
    : network_(getEmbeddedWeights("hits.txt"), FeatureExtractor::kOnsetFeatureCount, kSignals.size()) {}

OnsetDetector::Strengths OnsetDetector::update(const FeatureExtractor& features,
                                               const PowerSpectrum& spectrum, bool isAudible) {
    const auto logits = network_.run(features.getOnsetFeatures());
    const auto measureBandDb = [&](RangeHz hz) { return powerToDb(spectrum.getBandPower(hz[0], hz[1])); };
    Strengths strengths{};
    for (std::size_t i = 0; i < kOnsetClasses.size(); ++i) {
        const OnsetClass& onsetClass = kOnsetClasses[i];
        Trigger& trigger = triggers_[i];
        trigger.hopsSinceOnset = std::min(trigger.hopsSinceOnset + 1, kHopsPerSecond);
        trigger.peakDb = std::clamp(trigger.peakDb - kPeakDecayDbPerSecond * kHopSeconds, kSilenceDb,
                                    features.getReferenceDb());

        if (isAudible) {
            smoothOnePole(trigger.peakLogit, kFloorLogit, kPeakLogitDecayHops);
            trigger.peakLogit = std::max(trigger.peakLogit, logits[i]);
        }
        const float logit = logits[i] + std::clamp((kConfidentLogit - trigger.peakLogit) / 2, 0.0F,
                                                   onsetClass.maxThresholdOffset);

        const float signatureDb = measureBandDb(onsetClass.signature.hz) - features.getReferenceDb();
        trigger.signatureDb =
            std::max(trigger.signatureDb - onsetClass.signature.decayDbPerSecond * kHopSeconds,
                     trigger.hopsSinceOnset < kSignatureHops ? signatureDb : kSilenceDb);
        const float missingDb =
            std::max(trigger.signatureDb - kSignatureToleranceDb, onsetClass.signature.minDb) - signatureDb;
        const float threshold =
            std::lerp(onsetClass.immediateThreshold, onsetClass.delayedThreshold,
                      static_cast<float>(trigger.pendingHops) / kMaxPendingHops) +
            std::clamp(onsetClass.signature.logitsPerMissingDb * missingDb, 0.0F, kMaxSignaturePenalty);

        const bool isCandidate = logit >= onsetClass.delayedThreshold - kCandidateMargin;
        trigger.pendingHops = isCandidate ? std::min(trigger.pendingHops + 1, kMaxPendingHops) : 0;
        trigger.isArmed = trigger.isArmed || !isCandidate;
        if (!isAudible || !trigger.isArmed || logit < threshold ||
            trigger.hopsSinceOnset < onsetClass.refractoryHops) {
            continue;
        }
        const float db = measureBandDb(onsetClass.strengthHz);
        trigger.hopsSinceOnset = 0;
        trigger.isArmed = false;
        trigger.peakDb = std::max(trigger.peakDb, db);
        strengths[i] =
            std::lerp(kMinStrength, 1.0F, linearStep(trigger.peakDb - db, kStrengthRangeDb, kAttackDb));
    }
    return strengths;
}

}  // namespace orbitone
