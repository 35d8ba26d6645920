#include "scene/emission.hpp"

#include <cmath>

namespace orbitone {

void EmissionScheduler::tick(const ParameterValues& values, double stepSeconds) {
    const double duration = values["emit.duration"];
    if (duration > 0 && values.isOn("emit.loop"))
        cycleSeconds_ = std::fmod(cycleSeconds_, duration + values["emit.rest"]);
    const double emittingSeconds =
        duration > 0 ? std::clamp(duration - cycleSeconds_, 0.0, stepSeconds) : stepSeconds;
    isEmitting_ = duration == 0 || cycleSeconds_ < duration;
    cycleSeconds_ += stepSeconds;
    previousTotal_ = currentTotal_;
    currentTotal_.rateCount += values["emit.rate"] * emittingSeconds;
    if (isEmitting_) currentTotal_.burstFraction += values["emit.burst"];
}

EmissionScheduler::SpawnRange EmissionScheduler::getSpawnRange(int particleCount) const {
    const std::int64_t first = previousTotal_.getCount(particleCount);
    return {.first = static_cast<int>(first % particleCount),
            .count = static_cast<int>(
                std::min<std::int64_t>(currentTotal_.getCount(particleCount) - first, particleCount))};
}

}  // namespace orbitone
