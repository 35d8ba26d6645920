#include "live/tick_runner.hpp"

#include <utility>

#include "core/tick.hpp"

namespace orbitone {

std::vector<Signals> TickRunner::analyseAudio(const AudioBlock& audio) {
    return runner_.getAnalysis().tickFrom(audio, plan_.elapsedTickCount, beforeTick_);
}

const gl::RenderTarget& TickRunner::renderFrame(std::span<const Signals> elapsedTicks,
                                                std::vector<SceneEvent> events) {
    const std::vector<Signals> ticks = downsampleSignals(elapsedTicks, plan_.simulatedTickCount);
    if (ticks.size() > 1) {
        // Timing the catch-up ticks stalls on the GPU, but this frame is already late.
        const auto catchUpTicks = std::span(ticks).first(ticks.size() - 1);
        glFinish();
        const Seconds start = clock_.getTime();
        for (const Signals& signals : catchUpTicks)
            runner_.tick({signals, std::exchange(events, {})}, TrailMode::Skip);
        glFinish();
        scheduler_.recordTickCost((clock_.getTime() - start) / catchUpTicks.size());
    }
    if (!ticks.empty()) runner_.tick({ticks.back(), std::move(events)});
    renderedTicks_ =
        std::max(renderedTicks_, static_cast<double>(runner_.getTickCount()) - plan_.interpolationOffset);
    return runner_.render(Seconds(renderedTicks_ / kTicksPerSecond));
}

}  // namespace orbitone
