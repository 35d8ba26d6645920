#include "live/fixed_timestep_scheduler.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/tick.hpp"

namespace orbitone {
namespace {

constexpr int kMaxElapsedTicks = 4 * kTicksPerSecond;  // a longer gap is a system suspend
constexpr double kMaxCatchUpTicks = 7;

}  // namespace

FixedTimestepScheduler::Plan FixedTimestepScheduler::advanceTo(Seconds time, int refreshRate) {
    const Seconds frameTime = time - std::exchange(time_, time);
    const double position = time.count() * kTicksPerSecond;
    auto ticks = static_cast<std::int64_t>(std::ceil(position));
    // On a 60 Hz display, each frame runs exactly one tick without interpolation, regardless of jitter.
    meanTicksPerFrame_ += (std::min(frameTime.count() * kTicksPerSecond, 3.0) - meanTicksPerFrame_) / 16;
    const bool isFrameLocked = std::abs(meanTicksPerFrame_ - 1) < 0.03;
    if (isFrameLocked) ticks = std::clamp(tickCount_ + 1, ticks - 1, ticks);
    const auto elapsedTickCount =
        static_cast<int>(std::min<std::int64_t>(ticks - tickCount_, kMaxElapsedTicks));
    // A tick that takes longer than it lasts can never catch up.
    const Seconds budget =
        tickCost_ > kTickDuration ? Seconds(0) : std::max(frameTime / 3, kTickDuration / 2);
    const double catchUpTicks = budget < kMaxCatchUpTicks * tickCost_ ? budget / tickCost_ : kMaxCatchUpTicks;
    tickCost_ *= 0.99;  // decays, so that catch-up ticks are eventually retried
    // Interpolation costs time, and improves smoothness only at the full frame rate.
    const int targetRate = refreshRate > 0 ? std::min(refreshRate, kTicksPerSecond) : kTicksPerSecond;
    const bool shouldInterpolate = !isFrameLocked && meanTicksPerFrame_ * targetRate < 1.03 * kTicksPerSecond;
    tickCount_ = ticks;
    return {elapsedTickCount, std::min(elapsedTickCount, 1 + static_cast<int>(catchUpTicks)),
            shouldInterpolate ? static_cast<double>(ticks) - position : 0};
}

void FixedTimestepScheduler::recordTickCost(Seconds cost) { tickCost_ += (cost - tickCost_) / 4; }

std::vector<Signals> downsampleSignals(std::span<const Signals> ticks, std::size_t count) {
    std::vector<Signals> downsampled(count);
    for (std::size_t tick = 0; tick < ticks.size(); ++tick) {
        Signals& output = downsampled[tick * count / ticks.size()];
        const Signals previous = output;
        output = ticks[tick];
        for (std::size_t index = 0; index < kSignalCount; ++index) {
            const auto signal = static_cast<Signal>(index);
            if (isImpulse(signal)) output[signal] = std::max(output[signal], previous[signal]);
        }
    }
    return downsampled;
}

}  // namespace orbitone
