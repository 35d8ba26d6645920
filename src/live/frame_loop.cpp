#include "live/frame_loop.hpp"

#include <algorithm>

#include "core/tick.hpp"

namespace orbitone {
namespace {

/// Slightly shorter than the display's, so that vsync alone paces the loop where it is available.
Seconds getFramePeriod(int refreshRate) {
    return refreshRate > 0 ? Seconds(1 / (refreshRate + 0.2)) : kTickDuration;
}

}  // namespace

FrameLoopResult runFrameLoop(Clock& clock, FrameHandler& handler, std::optional<Seconds> duration) {
    FrameLoopResult result;
    const Seconds epoch = clock.getTime();
    const Seconds endTime = duration.value_or(Seconds::max());
    Seconds time{};
    Seconds deadline{};
    while (handler.processInput(time) && time < endTime) {
        handler.renderFrame(time);

        // After a late frame, the loop catches up by at most half a period.
        const Seconds period = getFramePeriod(handler.getRefreshRate());
        const Seconds renderEnd = clock.getTime() - epoch;
        deadline = std::max(deadline + period, renderEnd - period / 2);
        clock.sleepUntil(epoch + deadline);
        const Seconds nextTime = clock.getTime() - epoch;

        result.waitTimes.addFrame(nextTime - renderEnd);
        result.frameTimes.addFrame(nextTime - time);
        handler.endFrame(nextTime - time);
        time = std::min(nextTime, endTime);
    }
    result.endTime = time;
    return result;
}

}  // namespace orbitone
