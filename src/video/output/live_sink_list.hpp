#pragma once

#include <future>
#include <list>
#include <map>

#include "video/output/live_recording.hpp"

namespace orbitone {

using SinkId = std::uint64_t;

/// How a sink ended. A recording was committed if `summary` has at least one frame.
struct SinkResult {
    SinkId id = 0;
    bool isStill = false;
    std::optional<RecordingSummary> summary;  // empty for a still, and after an error
    std::exception_ptr error;
};

/// The outputs of a live show, all fed from one readback. A sink that fails is removed, and the others
/// continue. Times are on the show's clock. Render thread only; apart from opening a sink in start(), only
/// finish() and the destructor block.
class LiveSinkList {
public:
    using PixelReceiver = std::function<void(const GlPixels&)>;

    /// Starts recording to `sink`, which must be reserved. Throws if it cannot be opened.
    SinkId start(std::unique_ptr<FrameSink> sink, const RecordingFormat& format, Seconds time);
    /// Finishes and commits the recording in the background. Ignores a sink that has already ended.
    void stop(SinkId id, Seconds time);
    /// Ends the recording without committing it, so earlier output stays. Ignores a sink that has ended.
    void abort(SinkId id, const std::exception_ptr& error = nullptr);
    /// Writes the next frame to `sink` in the background. Ignored while another still awaits its frame.
    void addStill(std::unique_ptr<FrameSink> sink);

    /// Appends a block of StereoMixer's output that ends at `endTime`.
    void addAudio(const std::vector<float>& interleaved, AudioFormat format, Seconds endTime);
    /// Returns the receiver for the pixels of the frame rendered at `time`, or an empty function if no sink
    /// needs them. Receivers must be called in order, and must not outlive the list.
    PixelReceiver requestFrame(Seconds time);

    /// Returns the sinks that ended since the previous call. Errors are not logged.
    std::vector<SinkResult> pollResults();
    /// Stops every recording, and blocks until pollResults() has every result.
    void finish(Seconds time);

    /// Returns 0 for a sink that has ended.
    [[nodiscard]] std::int64_t getRepeatedFrameCount(SinkId id) const;

private:
    struct ActiveRecording {
        std::unique_ptr<LiveRecording> recording;
        Seconds startTime;
    };

    struct BackgroundJob {
        std::optional<SinkResult> result;  // empty if it was reported before the job started
        std::future<std::optional<RecordingSummary>> future;
    };

    void runIsolated(SinkId id, const std::function<void(LiveRecording&)>& operation);
    void writeStill(const std::shared_ptr<FrameSink>& sink, const GlPixels& pixels);

    SinkId nextId_ = 1;
    std::map<SinkId, ActiveRecording> recordings_;
    std::shared_ptr<FrameSink> pendingStill_;
    std::list<BackgroundJob> jobs_;
    std::vector<SinkResult> results_;
};

}  // namespace orbitone
