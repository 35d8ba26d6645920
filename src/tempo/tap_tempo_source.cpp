#include "tempo/tap_tempo_source.hpp"

#include "audio/analysis/units.hpp"

namespace orbitone {

bool TapTempoSource::addTap() {
    const auto intervalTicks = static_cast<double>(tickCount_ - tapTicks_.getPrevious(0));
    if (tapCount_ > 0 && intervalTicks * getBeatsPerTick(kMaxBpm) < 1) return false;  // switch bounce
    if (intervalTicks * getBeatsPerTick(kMinBpm) > 1) {
        tapCount_ = 0;
    } else if (tapCount_ > 1 && std::abs(intervalTicks * getBeatsPerTick(reading_.bpm) - 1) > 0.25) {
        tapCount_ = 1;  // a new tempo, or a missed tap
    }
    tapTicks_.push(tickCount_);
    tapCount_ = std::min(tapCount_ + 1, kMaxTapCount);
    if (tapCount_ < 2) return false;
    const auto totalTicks = static_cast<double>(tickCount_ - tapTicks_.getPrevious(tapCount_ - 1));
    reading_.isLocked = true;
    reading_.bpm = static_cast<double>(tapCount_ - 1) / (totalTicks * getBeatsPerTick(1));
    reading_.beats = 0;
    return true;
}

void TapTempoSource::reset() {
    reading_.isLocked = false;
    tapCount_ = 0;
}

void TapTempoSource::advance() {
    ++tickCount_;
    reading_.beats = getFractionalPart(reading_.beats + getBeatsPerTick(reading_.bpm));
}

}  // namespace orbitone
