#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

namespace orbitone {

inline constexpr std::size_t kBeatsPerBar = 4;
inline constexpr double kDefaultBpm = 120;

/// The tempo and phase at the end of the last step.
struct BeatEstimate {
    double bpm = kDefaultBpm;
    double phase = 0;
    float confidence = 0;
    std::array<float, kBeatsPerBar> barPositionProbabilities{};  // for the nearest beat
};

/// A Bayesian filter over tempo and phase, whose likelihood is the beat network's output. Every hypothesis
/// keeps some probability, so it recovers from a wrong start or a new track. Not thread-safe.
class BeatTracker {
public:
    /// The network outputs this many phase logits, then one logit per position in the bar.
    static constexpr std::size_t kPhaseLogitCount = 16;
    static constexpr std::size_t kLogitCount = kPhaseLogitCount + kBeatsPerBar;

    BeatTracker();

    /// Call one of these once per step: `update` with audio, and `extrapolate` in silence.
    void update(std::span<const float> logits);
    void extrapolate();

    [[nodiscard]] const BeatEstimate& getEstimate() const { return estimate_; }

private:
    static constexpr std::size_t kPhaseBinCount = 48;
    using PhaseBins = std::array<float, kPhaseBinCount>;

    /// Bin n represents the phase `phaseOffset + n / kPhaseBinCount`, so no bins are shifted as time passes.
    struct TempoHypothesis {
        double bpm = 0;
        double phaseOffset = 0;
        float prior = 0;
        float priorWeight = 1;
        PhaseBins posterior{};
        PhaseBins predicted{};
    };

    struct Mode {
        double bpm = 0;
        double phase = 0;
        float mass = 0;
    };

    void advancePhases();
    void applyTransitionModel();
    void applyLikelihood(const PhaseBins& likelihood);
    [[nodiscard]] Mode estimateModeNear(double bpm, double phase) const;
    [[nodiscard]] Mode findStrongestMode() const;

    std::vector<TempoHypothesis> hypotheses_;
    BeatEstimate estimate_;
    float meanLogLikelihood_ = 0;
};

}  // namespace orbitone
