#include "live/live_output.hpp"

#include "core/detached_task.hpp"
#include "core/error.hpp"
#include "core/format.hpp"
#include "core/log.hpp"
#include "core/text.hpp"
#include "live/live_paths.hpp"
#include "platform/file.hpp"
#include "video/output/screenshot_sink.hpp"
#include "video/output/sink_registry.hpp"

namespace orbitone {

LiveOutput::LiveOutput(const LiveOptions& options, ShowRunner& runner)
    : options_(options), runner_(runner), takes_(runner), readback_(options.output.pixelFormat) {}

void LiveOutput::startConfiguredOutputs(AudioFormat format) {
    const bool isShared = isTakeShared(options_);
    TakeFile takeFile;
    if (options_.takePath && !isShared)
        takeFile = std::make_unique<OutputReservation>(*options_.takePath, options_.run.overwrite);
    if (options_.recordPath) openRecording(createRecordSink(options_), options_.run.overwrite, format, 0s);
    if (takeFile) take_ = openTake({.file = std::move(takeFile)}, format, 0s);
    if (isShared) take_ = std::exchange(recording_->companionTake, nullptr);
}

void LiveOutput::startRecording(AudioFormat format, Seconds time) try {
    if (isRecording()) return logMessage("already recording; Shift+R stops");
    openRecording(createFrameSink({makeUniqueFileName(""), options_.output.pixelFormat}), false, format,
                  time);
} catch (const std::exception&) {
    reportFailure(std::current_exception(), "recording stopped: ");
    abortRecording(time);
}

void LiveOutput::startTake(AudioFormat format, Seconds time) try {
    if (isRecordingTake()) return logMessage("already saving a take");
    take_ = openTake({.file = std::make_unique<OutputReservation>(makeUniqueFileName(".take"), false)},
                     format, time);
} catch (const std::exception&) {
    reportFailure(std::current_exception(), "take not started: ");
}

void LiveOutput::requestScreenshot() try {
    sinks_.addStill(
        std::make_unique<ScreenshotSink>(makeUniqueFileName(".png"), options_.output.pixelFormat));
} catch (const std::exception&) {
    reportFailure(std::current_exception(), "screenshot not saved: ");
}

void LiveOutput::openRecording(std::unique_ptr<FrameSink> sink, bool overwrite, AudioFormat format,
                               Seconds time) {
    sink->reserve(overwrite);
    const std::string name = sink->getName();
    const std::filesystem::path takePath = sink->getTakePath();
    TakeFile takeFile = takePath.empty() ? nullptr : std::make_unique<OutputReservation>(takePath, overwrite);
    const SinkId sinkId = sinks_.start(
        std::move(sink), {runner_.getSize(), options_.output.rate.value_or(FrameRate{}), format}, time);
    recording_ = {sinkId, time};
    logMessage("recording to {}", name);
    if (takeFile)
        recording_->companionTake =
            openTake({.file = std::move(takeFile), .pendingSinkId = sinkId}, format, time);
}

TakeRecorder::TakeHandle LiveOutput::openTake(ReservedTake reserved, AudioFormat format, Seconds time) {
    const bool startsWithRecording = recording_ && recording_->startTime == time;
    reserved.take = takes_.startTake(reserved.file->begin(),
                                     {time, runner_.getSize(), options_.output.rate.value_or(FrameRate{}),
                                      getMixedFormat(format), startsWithRecording});
    return reservedTakes_.emplace_back(std::move(reserved)).take;
}

void LiveOutput::stopRecording(Seconds time) {
    if (recording_) takes_.stopTake(std::exchange(recording_->companionTake, nullptr), time);
    runReadback(time, [&] { readback_.deliverAll(); });
    if (recording_) sinks_.stop(std::exchange(recording_, std::nullopt)->sinkId, time);
}

void LiveOutput::stopTake(Seconds time) { takes_.stopTake(std::exchange(take_, nullptr), time); }

void LiveOutput::addAudio(const AudioBlock& audio, Seconds time) {
    const int channel = runner_.getSceneState().getAnalysisSettings().channel;
    const AudioBlock mixed{getMixedFormat(audio.format), mixer_.mix(audio.samples, audio.format, channel)};
    takes_.addAudio(mixed, time);
    sinks_.addAudio(mixed.samples, mixed.format, time);
}

void LiveOutput::addFrame(const gl::RenderTarget& frame, Seconds time) {
    takes_.addFrame(time);
    runReadback(time, [&] {
        readback_.deliverReady();
        if (auto receiver = sinks_.requestFrame(time)) readback_.requestFrame(frame, std::move(receiver));
    });
    commitFinishedTakes(false);
}

void LiveOutput::finish(Seconds time) {
    stopRecording(time);
    takes_.finish(time);
    sinks_.finish(time);
    handleSinkResults(time);
    commitFinishedTakes(true);
}

void LiveOutput::captureState(OutputStatus& output, Seconds time) const {
    std::vector<std::string> parts;
    if (recording_) {
        parts.push_back(formatText("REC {} ({} repeated)", formatDuration(time - recording_->startTime),
                                   sinks_.getRepeatedFrameCount(recording_->sinkId)));
    }
    if (isRecordingTake()) parts.push_back("TAKE " + formatDuration(time - take_->start.wallTime));
    if (hasFailed() && !isRecording()) parts.emplace_back("SAVING FAILED");
    output.isRecording = isRecording();
    output.isRecordingTake = isRecordingTake();
    output.recordingStatus = joinStrings(parts, " | ");
}

void LiveOutput::runReadback(Seconds time, const std::function<void()>& operation) {
    try {
        operation();
    } catch (const std::exception&) {
        reportFailure(std::current_exception(), "recording stopped: ");
        abortRecording(time);
    }
    handleSinkResults(time);
}

void LiveOutput::handleSinkResults(Seconds time) {
    for (const SinkResult& result : sinks_.pollResults()) {
        const bool wasActive = recording_ && recording_->sinkId == result.id;
        if (result.error) reportFailure(result.error, wasActive ? "recording stopped: " : "");
        if (wasActive) abortRecording(time);
        if (result.summary) {
            const RecordingSummary total = recordingSummary_.value_or(RecordingSummary{});
            recordingSummary_ = {total.frameCount + result.summary->frameCount,
                                 total.repeatedFrameCount + result.summary->repeatedFrameCount};
        }
        for (ReservedTake& reserved : reservedTakes_) {
            if (reserved.pendingSinkId != result.id) continue;
            reserved.pendingSinkId.reset();
            // If the previous recording was not replaced, its take is not replaced either.
            reserved.shouldCommit = result.summary && result.summary->frameCount > 0;
        }
    }
}

void LiveOutput::abortRecording(Seconds time) {
    if (!recording_) return;
    Recording aborted = *std::exchange(recording_, std::nullopt);
    sinks_.abort(aborted.sinkId);
    // The take continues, because the missing frames can be rendered from it.
    if (!isRecordingTake()) take_ = std::exchange(aborted.companionTake, nullptr);
    takes_.stopTake(aborted.companionTake, time);
}

void LiveOutput::commitFinishedTakes(bool shouldWait) {
    reservedTakes_.remove_if([&](ReservedTake& reserved) {
        const bool hasWriter = reserved.take.use_count() > 1 || reserved.pendingSinkId;
        if (hasWriter && !shouldWait) return false;
        takeCommits_.push_back(std::async(std::launch::async, [finished = std::move(reserved)]() mutable {
            const TakeFile file = std::move(finished.file);  // released on this thread
            if (finished.shouldCommit && !finished.take->hasFailed) file->commit();
        }));
        return true;
    });
    takeCommits_.remove_if([&](std::future<void>& commit) {
        if (!shouldWait && !isReady(commit)) return false;
        try {
            commit.get();
        } catch (const std::exception&) {
            reportFailure(std::current_exception());
        }
        return true;
    });
}

void LiveOutput::reportFailure(const std::exception_ptr& error, std::string_view prefix) try {
    std::rethrow_exception(error);
} catch (const std::exception& exception) {
    // A broken pipe is the normal end of a stream.
    hasFailed_ = hasFailed_ || dynamic_cast<const BrokenPipeError*>(&exception) == nullptr;
    logMessage("{}{}", prefix, exception.what());
}

std::string LiveOutput::makeUniqueFileName(std::string_view extension) {
    std::error_code errorCode;
    if (std::filesystem::current_path(errorCode).empty())
        throw Error("the working directory no longer exists");
    const std::string timestamp = formatLocalTime(std::chrono::system_clock::now(), "%Y%m%d-%H%M%S");
    std::string name;
    do {
        name = formatText("orbitone-{}-{}{}", timestamp, ++fileNameCounter_, extension);
    } while (std::filesystem::exists(name, errorCode));
    return name;
}

}  // namespace orbitone
