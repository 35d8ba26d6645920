#include <algorithm>
#include <cmath>

#include "audio/io/demo_track.hpp"
#include "cli/doctor_checks.hpp"
#include "core/error.hpp"
#include "core/format.hpp"
#include "core/stopwatch.hpp"
#include "core/tick.hpp"
#include "runner/run_options.hpp"
#include "runner/show_runner.hpp"

namespace orbitone {
namespace {

constexpr int kMinBenchParticles = 1 << 14;
constexpr int kMaxBenchParticles = 1 << 24;

/// Returns the median, which ignores stalls.
Seconds measureFrameTime(const std::vector<PresetPtr>& setList, Size size, int particleCount) {
    constexpr std::size_t kMinFrameCount = 5;
    constexpr std::size_t kMaxFrameCount = 40;
    constexpr Seconds kTimeBudget = 0.6s;
    ShowRunner runner(makeEngineSettings({.particleCount = particleCount}, setList, size), setList);
    DemoTrack track;
    std::vector<Seconds> times;
    for (Stopwatch totalTimer, frameTimer;
         times.size() < kMinFrameCount ||
         (times.size() < kMaxFrameCount && totalTimer.getElapsed() < kTimeBudget);) {
        runner.tickFromSource(track);
        runner.render(runner.getTickCount() * kTickDuration);
        glFinish();
        times.push_back(frameTimer.lap());
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

}  // namespace

CheckResult checkSpeed(const std::vector<PresetPtr>& setList, Size outputSize) {
    const std::string scene =
        formatText("'{}' at {}x{}", setList.front()->name, outputSize.width, outputSize.height);
    double sustainedCount = kMinBenchParticles;
    Seconds sustainedTime = measureFrameTime(setList, outputSize, kMinBenchParticles);
    if (sustainedTime > kTickDuration) {
        return {formatText("{} reaches only {:.0f} fps, even with {}k particles", scene, 1s / sustainedTime,
                           kMinBenchParticles / 1000),
                "Use a smaller --size, or choose a lighter preset."};
    }
    for (int particleCount = 4 * kMinBenchParticles; particleCount <= kMaxBenchParticles; particleCount *= 4)
        try {
            const Seconds frameTime = measureFrameTime(setList, outputSize, particleCount);
            if (frameTime > kTickDuration) {
                sustainedCount = std::lerp(sustainedCount, particleCount,
                                           (kTickDuration - sustainedTime) / (frameTime - sustainedTime));
                break;
            }
            sustainedCount = particleCount;
            sustainedTime = frameTime;
        } catch (const Error&) {
            break;  // out of memory at this count
        }
    const auto thousands = static_cast<int>(sustainedCount / 1000);
    return {formatText("{} sustains about {}k particles at 60 fps", scene, thousands),
            sustainedCount < setList.front()->particleCount.value_or(kDefaultParticleCount)
                ? formatText("Play with --particles {}k, or with a smaller --size.", thousands * 4 / 5)
                : ""};
}

}  // namespace orbitone
