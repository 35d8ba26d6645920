#pragma once

#include <array>
#include <span>
#include <vector>

#include "audio/analysis/peak_level.hpp"
#include "audio/analysis/sliding_window.hpp"
#include "audio/analysis/stft_front_end.hpp"

namespace orbitone {

/// Computes the inputs of the onset and beat networks, relative to recent peaks and so independent of the
/// input level. Training runs this code, so any change requires retraining. Not thread-safe.
class FeatureExtractor {
public:
    static constexpr std::size_t kShortWindowBandCount = 40;
    static constexpr std::size_t kPitchBandCount = 64;
    static constexpr std::size_t kBassBandCount = 16;
    static constexpr std::size_t kPitchGroupCount = 8;
    static constexpr std::size_t kOnsetFeatureCount = 3 * kShortWindowBandCount + kBassBandCount;
    static constexpr std::size_t kBeatFeatureCount = kShortWindowBandCount + 3 * kPitchGroupCount;

    /// Call it once per hop.
    void update(const StftFrontEnd& frontEnd);

    /// Resets the reference levels to the peaks of the last 2 s.
    void resetPeaks();

    [[nodiscard]] std::span<const float> getOnsetFeatures() const { return onsetFeatures_; }
    /// Complete when the hop ends a step.
    [[nodiscard]] std::span<const float> getBeatFeatures() const { return beatFeatures_; }

    /// Whether the last hop is more than `kMaskingDb` below the recent peak.
    [[nodiscard]] bool isMasked() const { return broadbandDb_ < referenceDb_ - kMaskingDb; }

    /// The recent peak of the broadband level.
    [[nodiscard]] float getReferenceDb() const { return referenceDb_; }

private:
    static constexpr float kMaskingDb = 34;

    void updateShortWindowFeatures(const PowerSpectrum& spectrum);
    void updatePitchFeatures(const PowerSpectrum& spectrum);

    PeakLevel broadbandPeak_{kHopsPerSecond};
    float broadbandDb_ = kSilenceDb;
    float referenceDb_ = 0;
    std::vector<PeakLevel> bandPeaks_{kShortWindowBandCount, PeakLevel(kHopsPerSecond)};
    std::vector<SlidingWindow<float>> shortWindowDb_{kShortWindowBandCount,
                                                     SlidingWindow<float>(8, kSilenceDb)};
    std::vector<SlidingWindow<float>> pitchDb_{kPitchBandCount, SlidingWindow<float>(6, kSilenceDb)};
    std::array<float, kPitchBandCount> smoothedPitchPower_{};
    std::array<float, kShortWindowBandCount> stepSums_{};
    std::array<float, kOnsetFeatureCount> onsetFeatures_{};
    std::array<float, kBeatFeatureCount> beatFeatures_{};
};

}  // namespace orbitone
