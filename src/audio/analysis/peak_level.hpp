#pragma once

#include <algorithm>

#include "audio/analysis/sliding_window.hpp"
#include "audio/analysis/units.hpp"

namespace orbitone {

/// A peak follower. It decays slowly, so that a breakdown stays quieter than its chorus, and faster after 2 s
/// far below the peak, which indicates a gain change. Not thread-safe.
class PeakLevel {
public:
    explicit PeakLevel(int updatesPerSecond)
        : updateSeconds_(1.0F / static_cast<float>(updatesPerSecond)),
          recent_(7 * updatesPerSecond / 4, kSilenceDb) {}

    /// `holdPeak` disables the faster decay.
    float update(float db, bool holdPeak = false) {
        const float recent = recent_.push(db);
        excess_ = peak_ - recent;
        const float extraDecay = holdPeak ? 0 : 0.15F * excess_ + 5 * std::max(excess_ - 8, 0.0F);
        peak_ = std::max(recent, peak_ - (0.7F + extraDecay) * updateSeconds_);
        return peak_;
    }

    /// The tracked peak minus the peak of the last 2 s.
    [[nodiscard]] float getExcessDb() const { return excess_; }
    /// Resets the tracked peak to that of the last 2 s.
    void reset() { peak_ = kSilenceDb; }

private:
    float updateSeconds_;
    SlidingMaximum recent_;
    float peak_ = kSilenceDb;
    float excess_ = 0;
};

}  // namespace orbitone
