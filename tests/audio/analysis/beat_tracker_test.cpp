#include "audio/analysis/beat_tracker.hpp"

#include <gtest/gtest.h>

#include "audio/analysis/units.hpp"

namespace orbitone {
namespace {

/// Feeds `tracker` the logits of a certain beat at `bpm`, offset by `phaseOffset` beats.
void feedLogits(BeatTracker& tracker, int& step, double seconds, double bpm, double phaseOffset = 0) {
    for (const int end = step + static_cast<int>(seconds * kTicksPerSecond); step < end;) {
        const double phase = ++step * getBeatsPerTick(bpm) + phaseOffset;
        std::array<float, BeatTracker::kLogitCount> logits{};
        for (std::size_t i = 0; i < BeatTracker::kPhaseLogitCount; ++i) {
            const double distance =
                wrapPhaseDifference(static_cast<double>(i) / BeatTracker::kPhaseLogitCount - phase);
            logits.at(i) = static_cast<float>(-300 * distance * distance);
        }
        tracker.update(logits);
    }
}

TEST(Tracker, IgnoresBriefHalfTempoAndOffBeatPredictions) {
    for (const auto& [bpm, phaseOffset] : {std::pair{70.0, 0.0}, {140.0, 0.5}}) {
        BeatTracker tracker;
        int step = 0;
        feedLogits(tracker, step, 6, 140);
        feedLogits(tracker, step, 1.8, bpm, phaseOffset);
        EXPECT_NEAR(tracker.getEstimate().bpm, 140, 2);
        EXPECT_NEAR(wrapPhaseDifference(tracker.getEstimate().phase - step * getBeatsPerTick(140)), 0, 0.1);
        // It switches if the prediction persists.
        feedLogits(tracker, step, 6, bpm, phaseOffset);
        EXPECT_NEAR(tracker.getEstimate().bpm, bpm, 2);
        EXPECT_NEAR(
            wrapPhaseDifference(tracker.getEstimate().phase - step * getBeatsPerTick(bpm) - phaseOffset), 0,
            0.05);
    }
}

}  // namespace
}  // namespace orbitone
