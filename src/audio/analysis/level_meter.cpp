#include "audio/analysis/level_meter.hpp"

#include <algorithm>
#include <cmath>

#include "audio/analysis/band_edges.hpp"

namespace orbitone {
namespace {

constexpr float kMinHz = 30;
constexpr float kMaxBassHz = 200;
constexpr float kMaxMidHz = 3000;
constexpr float kMaxHz = 16000;
constexpr std::size_t kWideMeterCount = 4;

constexpr float kManualFullScaleDb = -10;
// Limits the automatic gain of a weak band, so that leakage from a bass note does not register as treble.
constexpr float kMaxBoostDb = 10;
constexpr float kFaderThresholdDb = 20;  // a larger decrease is a gain change, not dynamics
constexpr float kAttenuationThresholdDb = 5;
constexpr float kFloorAmplitude = 0.06F;
constexpr float kReleaseSteps = 0.07F / kStepSeconds;

float getTrimDb(float lowHz, float highHz, const AnalysisSettings& settings) {
    const float centreHz = std::sqrt(lowHz * highHz);
    if (centreHz < kMaxBassHz) {
        return settings.bassTrimDb;
    }
    return centreHz < kMaxMidHz ? settings.midTrimDb : settings.trebleTrimDb;
}

/// One-pole smoothing that snaps to 0 below 0.001.
void smoothEnvelope(float& value, float target, float stepCount) {
    smoothOnePole(value, target, stepCount);
    if (target == 0 && value < 1e-3F) {
        value = 0;
    }
}

}  // namespace

LevelMeter::LevelMeter()
    : meters_{{Signal::Level, kMinHz, kMaxHz, 0},
              {Signal::Bass, kMinHz, kMaxBassHz, -1},
              {Signal::Mid, kMaxBassHz, kMaxMidHz, -5},
              {Signal::Treble, kMaxMidHz, kMaxHz, -13}} {
    const auto edges = computeBandEdges<kBandCount>(kMinHz, kMaxHz);
    for (std::size_t band = 0; band < kBandCount; ++band) {
        const float typicalDb = -5 - 2 * std::abs(std::log2(edges[band] / 65));
        meters_.push_back({getBandSignal(band), edges[band], edges[band + 1], typicalDb});
    }
}

void LevelMeter::update(const PowerSpectrum& spectrum, bool isAudible, const AnalysisSettings& settings,
                        Signals& signals) {
    float overallPeakDb = kSilenceDb;
    // A fader attenuates every band equally, whereas a breakdown leaves at least one unchanged.
    const float commonAttenuationDb = std::min(
        {meters_[1].peak.getExcessDb(), meters_[2].peak.getExcessDb(), meters_[3].peak.getExcessDb()});
    const bool hasFaderMoved = meters_.front().peak.getExcessDb() > kFaderThresholdDb;
    isAttenuated_ = hasFaderMoved || commonAttenuationDb > kAttenuationThresholdDb;
    for (Meter& meter : meters_) {
        if (hasFaderMoved) meter.peak.reset();
        meter.db = powerToDb(spectrum.getBandPower(meter.lowHz, meter.highHz));
        const float peakDb = meter.peak.update(meter.db, !isAttenuated_);
        overallPeakDb = std::max(overallPeakDb, peakDb);
        const float fullScaleDb = settings.autoGain
                                      ? std::max(peakDb, overallPeakDb + meter.typicalDb - kMaxBoostDb)
                                      : kManualFullScaleDb + meter.typicalDb;
        float gainDb = settings.gainDb - fullScaleDb;
        if (meter.signal == Signal::Level) {
            sampleGain_ = isAudible ? 0.5F * dbToAmplitude(gainDb) : 0;
        } else {
            gainDb += getTrimDb(meter.lowHz, meter.highHz, settings);
        }
        const float target = isAudible ? linearStep(dbToAmplitude(meter.db + gainDb), kFloorAmplitude, 1) : 0;
        smoothEnvelope(meter.value, target, target > meter.value ? 1 : kReleaseSteps);
        signals[meter.signal] = meter.value;
    }
    bandLevels_ = {meters_[0].db, meters_[1].db, meters_[2].db, meters_[3].db};

    updateBrightness(isAudible);
    signals[Signal::Brightness] = brightness_;
    // The mean level of music is well below its peak, so it is scaled up to span 0 to 1.
    smoothEnvelope(energy_, 1.25F * meters_[0].value, 2 / kStepSeconds);
    signals[Signal::Energy] = std::min(energy_, 1.0F);
}

void LevelMeter::updateBrightness(bool isAudible) {
    float weightSum = 0;
    float weightedBandSum = 0;
    for (std::size_t band = 0; band < kBandCount; ++band) {
        const Meter& meter = meters_[kWideMeterCount + band];
        const float weight = dbToAmplitude(meter.db - meter.typicalDb);
        weightSum += weight;
        weightedBandSum += weight * static_cast<float>(band);
    }
    smoothEnvelope(brightness_, isAudible ? linearStep(weightedBandSum / weightSum, 2, kBandCount - 3) : 0,
                   0.1F / kStepSeconds);
}

}  // namespace orbitone
