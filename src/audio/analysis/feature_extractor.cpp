#include "audio/analysis/feature_extractor.hpp"

#include <algorithm>
#include <numeric>

#include "audio/analysis/band_edges.hpp"

namespace orbitone {
namespace {

constexpr float kMinReferenceDb = -70;
constexpr float kShortWindowRangeDb = 66;
constexpr float kPitchRangeDb = 45;

/// The rise of `db` above `previousDb`, compressed to limit an onset from silence.
float computeRise(float db, float previousDb, float floorDb) {
    const float gain = std::max(db - std::max(previousDb, floorDb), 0.0F);
    return 4 * gain / (gain + 12);
}

/// The rise above the window's maximum, excluding its last `gap` values. The maximum suppresses tremolo.
float computeRiseOverWindow(const SlidingWindow<float>& db, std::size_t gap, float floorDb) {
    return computeRise(db.getPrevious(0), std::ranges::max(db.getValues().first(db.getValues().size() - gap)),
                       floorDb);
}

float normalizeLevel(float db, float maxDb, float rangeDb) {
    return 4 * linearStep(db, maxDb - rangeDb, maxDb) - 2;
}

}  // namespace

void FeatureExtractor::update(const StftFrontEnd& frontEnd) {
    updateShortWindowFeatures(frontEnd.getShortWindowSpectrum());
    if (frontEnd.isStepComplete()) {
        std::ranges::copy(stepSums_, beatFeatures_.begin());
        stepSums_ = {};
        updatePitchFeatures(frontEnd.getLongWindowSpectrum());
    }
}

void FeatureExtractor::resetPeaks() {
    broadbandPeak_.reset();
    for (PeakLevel& peak : bandPeaks_) peak.reset();
}

void FeatureExtractor::updateShortWindowFeatures(const PowerSpectrum& spectrum) {
    static const auto kEdges = computeBandEdges<kShortWindowBandCount>(25, 15500, 350);
    std::array<float, kShortWindowBandCount> powers{};
    spectrum.computeBandPowers(kEdges, powers);
    broadbandDb_ = powerToDb(std::accumulate(powers.begin(), powers.end(), 0.0F));
    referenceDb_ = std::max(broadbandPeak_.update(broadbandDb_), kMinReferenceDb);

    for (std::size_t band = 0; band < kShortWindowBandCount; ++band) {
        const float db = powerToDb(powers[band]);
        shortWindowDb_[band].push(db);
        const float peakDb = std::max(bandPeaks_[band].update(db), referenceDb_ - 45);
        const float relativeLevel = normalizeLevel(db, peakDb, 30);
        const float rise = computeRiseOverWindow(shortWindowDb_[band], 3, referenceDb_ - kShortWindowRangeDb);
        onsetFeatures_[band] = normalizeLevel(db, referenceDb_, kShortWindowRangeDb);
        onsetFeatures_[kShortWindowBandCount + band] = relativeLevel;
        onsetFeatures_[2 * kShortWindowBandCount + band] = rise;
        stepSums_[band / 2] += relativeLevel / (2 * kHopsPerStep);
        stepSums_[(kShortWindowBandCount + band) / 2] += rise / kHopsPerStep;
    }
}

void FeatureExtractor::updatePitchFeatures(const PowerSpectrum& spectrum) {
    static const auto kEdges = computeBandEdges<kPitchBandCount>(30, 3000, 170);
    constexpr std::size_t kGroupSize = kPitchBandCount / kPitchGroupCount;
    std::array<float, kPitchBandCount> powers{};
    spectrum.computeBandPowers(kEdges, powers);
    const float floorDb = referenceDb_ - kPitchRangeDb;
    const auto groups = std::span(beatFeatures_).subspan(kShortWindowBandCount);
    std::ranges::fill(groups, 0.0F);

    for (std::size_t band = 0; band < kPitchBandCount; ++band) {
        const float db = powerToDb(powers[band]);
        pitchDb_[band].push(db);
        const float level = normalizeLevel(db, referenceDb_, kPitchRangeDb);
        if (band < kBassBandCount) {
            onsetFeatures_[3 * kShortWindowBandCount + band] = level;
        }
        const std::size_t group = band / kGroupSize;
        groups[group] += level / kGroupSize;
        groups[kPitchGroupCount + group] +=
            2 * computeRiseOverWindow(pitchDb_[band], 2, floorDb) / kGroupSize;
        // Power in recently inactive pitch bands indicates a chord change.
        groups[2 * kPitchGroupCount + group] +=
            2 * computeRise(db, powerToDb(smoothedPitchPower_[band]) + 3, floorDb) / kGroupSize;
        smoothOnePole(smoothedPitchPower_[band], powers[band], 0.7F / kStepSeconds);
    }
}

}  // namespace orbitone
