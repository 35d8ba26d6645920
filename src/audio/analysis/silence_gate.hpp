#pragma once

#include <array>
#include <vector>

#include "audio/analysis/power_spectrum.hpp"
#include "audio/analysis/sliding_window.hpp"
#include "audio/analysis/units.hpp"

namespace orbitone {

/// Distinguishes music from an idle input. It closes at a very low level, and for quiet stationary noise such
/// as hiss and hum. Not thread-safe.
class SilenceGate {
public:
    SilenceGate();

    /// Call it once per hop. `gainDb` is added to the level before the thresholds apply.
    void update(const PowerSpectrum& spectrum, float gainDb);

    [[nodiscard]] bool isOpen() const { return levelHoldHops_ > 0 && activityHoldHops_ > 0; }

    /// False for a stationary signal at any level.
    [[nodiscard]] bool isChanging() const { return changeHoldHops_ > 0; }

private:
    static constexpr std::size_t kGateBandCount = 4;
    std::array<float, kGateBandCount> powers_{};
    std::vector<SlidingMaximum> negatedFloors_;
    int warmupHops_;
    int levelHoldHops_ = 0;
    int activityHoldHops_ = 0;
    int changeHoldHops_ = kHopsPerSecond / 8;  // the start counts as a change
};

}  // namespace orbitone
