#pragma once

#include <functional>

#include "live/clock.hpp"
#include "live/fixed_timestep_scheduler.hpp"
#include "runner/show_runner.hpp"

namespace orbitone {

/// Drives a ShowRunner from the wall clock. Each frame calls beginFrame(), analyseAudio() and renderFrame(),
/// in that order. Render thread only.
class TickRunner {
public:
    /// Called before each tick is analysed, with the number of ticks that follow it in the frame.
    using TickCallback = std::function<void(int ticksLate)>;

    /// `clock` measures the cost of catch-up ticks.
    TickRunner(ShowRunner& runner, const Clock& clock, TickCallback beforeTick = {})
        : runner_(runner), clock_(clock), beforeTick_(std::move(beforeTick)) {}

    /// `refreshRate` is the display's in hertz, or 0 if unknown.
    void beginFrame(Seconds time, int refreshRate) { plan_ = scheduler_.advanceTo(time, refreshRate); }
    [[nodiscard]] bool willTick() const { return plan_.simulatedTickCount > 0; }

    /// Returns the signals of every elapsed tick, including those that will not be simulated.
    std::vector<Signals> analyseAudio(const AudioBlock& audio);
    /// The frame's first tick receives `events`, which must be empty unless willTick().
    const gl::RenderTarget& renderFrame(std::span<const Signals> elapsedTicks,
                                        std::vector<SceneEvent> events);

private:
    ShowRunner& runner_;
    const Clock& clock_;
    TickCallback beforeTick_;
    FixedTimestepScheduler scheduler_;
    FixedTimestepScheduler::Plan plan_;
    double renderedTicks_ = 1;
};

}  // namespace orbitone
