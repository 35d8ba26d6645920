#pragma once

#include "audio/io/stereo_mixer.hpp"
#include "control/state_snapshot.hpp"
#include "gpu/readback.hpp"
#include "live/live_options.hpp"
#include "live/take_recorder.hpp"
#include "video/output/live_sink_list.hpp"
#include "video/output/output_reservation.hpp"

namespace orbitone {

/// Feeds a live session's frames and audio to its FrameSinks and takes. A failure is logged and ends only
/// that output. Times are on the session clock. Render thread only; only finish() waits for writes.
class LiveOutput {
public:
    /// Construct before the first tick of `runner`.
    LiveOutput(const LiveOptions& options, ShowRunner& runner);

    /// Starts the outputs that the options request, at time 0. Call checkLivePaths() first. Throws on
    /// failure.
    void startConfiguredOutputs(AudioFormat format);

    /// Each creates a directory or file with a timestamped name, unless one is already being written.
    void startRecording(AudioFormat format, Seconds time);
    void startTake(AudioFormat format, Seconds time);
    void requestScreenshot();
    void stopRecording(Seconds time);
    void stopTake(Seconds time);

    void addAudio(const AudioBlock& audio, Seconds time);
    void addFrame(const gl::RenderTarget& frame, Seconds time);

    /// Blocks until all outputs are written.
    void finish(Seconds time);

    [[nodiscard]] bool isRecording() const { return recording_.has_value(); }
    [[nodiscard]] bool isRecordingTake() const { return take_ && !take_->hasFailed; }
    /// Fills the recording fields of `output`.
    void captureState(OutputStatus& output, Seconds time) const;
    /// The total over all finished recordings, if any.
    [[nodiscard]] std::optional<RecordingSummary> getRecordingSummary() const { return recordingSummary_; }
    [[nodiscard]] bool hasFailed() const { return hasFailed_ || takes_.hasFailed(); }

private:
    using TakeFile = std::unique_ptr<OutputReservation>;

    struct Recording {
        SinkId sinkId;
        Seconds startTime;
        TakeRecorder::TakeHandle companionTake;  // null for a stream
    };
    /// Lives until the take, and the recording that it accompanies, have been written.
    struct ReservedTake {
        TakeRecorder::TakeHandle take;
        TakeFile file;
        std::optional<SinkId> pendingSinkId;
        bool shouldCommit = true;
    };

    void openRecording(std::unique_ptr<FrameSink> sink, bool overwrite, AudioFormat format, Seconds time);
    TakeRecorder::TakeHandle openTake(ReservedTake reserved, AudioFormat format, Seconds time);
    /// Ends the recording if `operation` throws.
    void runReadback(Seconds time, const std::function<void()>& operation);
    void handleSinkResults(Seconds time);
    void abortRecording(Seconds time);
    void commitFinishedTakes(bool shouldWait);
    void reportFailure(const std::exception_ptr& error, std::string_view prefix = "");
    std::string makeUniqueFileName(std::string_view extension);

    const LiveOptions& options_;
    const ShowRunner& runner_;
    StereoMixer mixer_;
    std::list<ReservedTake> reservedTakes_;  // declared first, so that reservations outlive their writers
    std::list<std::future<void>> takeCommits_;
    TakeRecorder takes_;
    TakeRecorder::TakeHandle take_;
    LiveSinkList sinks_;
    Readback readback_;
    std::optional<Recording> recording_;
    std::optional<RecordingSummary> recordingSummary_;
    int fileNameCounter_ = 0;
    bool hasFailed_ = false;
};

}  // namespace orbitone
