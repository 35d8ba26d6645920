#pragma once

#include <string>

#include "core/time.hpp"

namespace orbitone {

/// Lowers the quality level while frames miss their budget, and raises it when they meet it. Vsync hides any
/// headroom, so it probes the next higher level, with exponential backoff. Not thread-safe.
class AdaptiveQuality {
public:
    /// Fractions of full quality, each from 0 to 1.
    struct Level {
        float drawnFraction = 1;
        float resolutionScale = 1;  // of the width and the height
        float simulatedFraction = 1;

        bool operator==(const Level&) const = default;
    };

    struct Constraints {
        bool isResolutionLocked = false;  // while video is being recorded
        bool isSimulationLocked = false;  // while a take is being recorded; ignored below 4 fps
    };

    /// `budget` is the target frame time.
    void addFrameTime(Seconds frameTime, Seconds budget, Constraints constraints);

    /// Restores full resolution immediately, before a recording starts.
    void lockResolution() { constraints_.isResolutionLocked = true; }

    [[nodiscard]] Level getLevel() const;
    /// A message for the user; empty at full quality.
    [[nodiscard]] std::string getStatus() const;

private:
    static constexpr Seconds kMinBackoff{2};

    void updateLevel(double lateFraction);

    Constraints constraints_;
    int levelIndex_ = 0;
    float drawnFraction_ = 1;
    Seconds windowDuration_{};
    int frameCount_ = 0;
    int lateFrameCount_ = 0;
    int stalledFrameCount_ = 0;
    Seconds stableDuration_{};
    Seconds backoff_ = kMinBackoff;
    bool isProbing_ = false;
};

}  // namespace orbitone
