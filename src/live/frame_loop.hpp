#pragma once

#include <optional>

#include "live/clock.hpp"
#include "runner/frame_times.hpp"

namespace orbitone {

/// The stages of one live frame. Times are on the session clock, which starts at 0 with the first frame.
class FrameHandler {
public:
    FrameHandler() = default;
    FrameHandler(const FrameHandler&) = delete;
    FrameHandler& operator=(const FrameHandler&) = delete;
    virtual ~FrameHandler() = default;

    /// Reads the audio and the commands up to `time`. Returns false to quit.
    virtual bool processInput(Seconds time) = 0;
    virtual void renderFrame(Seconds time) = 0;
    /// `frameTime` includes the wait for the next frame.
    virtual void endFrame(Seconds frameTime) = 0;
    /// The display's refresh rate in hertz, or 0 if unknown.
    [[nodiscard]] virtual int getRefreshRate() const = 0;
};

struct FrameLoopResult {
    Seconds endTime{};
    FrameTimes frameTimes;
    FrameTimes waitTimes;
};

/// Runs frames at the display's rate until `handler` quits or `duration` has elapsed. The last call is
/// processInput(endTime), so a recording receives all its audio. Runs on the calling thread.
FrameLoopResult runFrameLoop(Clock& clock, FrameHandler& handler, std::optional<Seconds> duration);

}  // namespace orbitone
