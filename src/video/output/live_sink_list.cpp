#include "video/output/live_sink_list.hpp"

#include <ranges>

#include "core/detached_task.hpp"
#include "core/log.hpp"

namespace orbitone {
namespace {

constexpr std::size_t kMaxStillJobs = 4;  // each holds a copy of a frame

}  // namespace

SinkId LiveSinkList::start(std::unique_ptr<FrameSink> sink, const RecordingFormat& format, Seconds time) {
    recordings_.emplace(nextId_,
                        ActiveRecording{std::make_unique<LiveRecording>(std::move(sink), format), time});
    return nextId_++;
}

void LiveSinkList::stop(SinkId id, Seconds time) {
    auto node = recordings_.extract(id);
    if (!node) return;
    auto finishRecording = [active = std::move(node.mapped()), time]() mutable {
        // A local owner, so that the recording is destroyed on this thread even after an exception.
        std::unique_ptr<LiveRecording> recording = std::move(active.recording);
        const RecordingSummary summary = recording->finish(time - active.startTime);
        if (summary.frameCount > 0) recording->getSink().commit();
        const std::string name = recording->getSink().getName();
        recording.reset();
        logMessage("recorded {} frames to {}, {} of them repeated", summary.frameCount, name,
                   summary.repeatedFrameCount);
        return std::optional(summary);
    };
    jobs_.push_back({SinkResult{.id = id}, std::async(std::launch::async, std::move(finishRecording))});
}

void LiveSinkList::addStill(std::unique_ptr<FrameSink> sink) {
    if (!pendingStill_) pendingStill_ = std::move(sink);
}

void LiveSinkList::addAudio(const std::vector<float>& interleaved, AudioFormat format, Seconds endTime) {
    for (const SinkId id : recordings_ | std::views::keys | std::ranges::to<std::vector>()) {
        const Seconds relativeTime = endTime - recordings_.at(id).startTime;
        runIsolated(id,
                    [&](LiveRecording& recording) { recording.addAudio(interleaved, format, relativeTime); });
    }
}

LiveSinkList::PixelReceiver LiveSinkList::requestFrame(Seconds time) {
    std::map<SinkId, std::int64_t> frameIndices;
    for (const auto& [id, active] : recordings_) {
        if (const auto frameIndex = active.recording->assignFrameIndex(time - active.startTime))
            frameIndices.emplace(id, *frameIndex);
    }
    std::shared_ptr<FrameSink> still =
        jobs_.size() < kMaxStillJobs ? std::exchange(pendingStill_, nullptr) : nullptr;
    if (frameIndices.empty() && !still) return {};
    return [this, frameIndices = std::move(frameIndices), still = std::move(still)](const GlPixels& pixels) {
        for (const auto& [id, frameIndex] : frameIndices)
            runIsolated(id, [&](LiveRecording& recording) { recording.addFrame(frameIndex, pixels); });
        if (still) writeStill(still, pixels);
    };
}

std::vector<SinkResult> LiveSinkList::pollResults() {
    jobs_.remove_if([this](BackgroundJob& job) {
        if (!isReady(job.future)) return false;
        if (!job.result) return true;
        try {
            job.result->summary = job.future.get();
        } catch (...) {
            job.result->error = std::current_exception();
        }
        results_.push_back(*job.result);
        return true;
    });
    return std::exchange(results_, {});
}

void LiveSinkList::finish(Seconds time) {
    while (!recordings_.empty()) stop(recordings_.begin()->first, time);
    for (const BackgroundJob& job : jobs_) job.future.wait();
}

std::int64_t LiveSinkList::getRepeatedFrameCount(SinkId id) const {
    const auto entry = recordings_.find(id);
    return entry == recordings_.end() ? 0 : entry->second.recording->getRepeatedFrameCount();
}

void LiveSinkList::runIsolated(SinkId id, const std::function<void(LiveRecording&)>& operation) try {
    if (recordings_.contains(id)) operation(*recordings_.at(id).recording);
} catch (...) {
    abort(id, std::current_exception());
}

void LiveSinkList::abort(SinkId id, const std::exception_ptr& error) {
    if (!recordings_.contains(id)) return;
    results_.push_back({.id = id, .error = error});
    // The destructor waits for the disk.
    auto destroyRecording = [recording = std::move(recordings_.extract(id).mapped().recording)]() mutable {
        recording.reset();
        return std::optional<RecordingSummary>();
    };
    jobs_.push_back({std::nullopt, std::async(std::launch::async, std::move(destroyRecording))});
}

void LiveSinkList::writeStill(const std::shared_ptr<FrameSink>& sink, const GlPixels& pixels) {
    SinkResult result{.id = nextId_++, .isStill = true};
    try {
        QueuedFrame frame{.range = {0, 1}, .isLast = true};
        frame.image.assign(pixels);
        auto writeFrame = [sink, frame = std::move(frame)] {
            sink->writeFrame(frame);
            logMessage("saved {}", sink->getName());
            return std::optional<RecordingSummary>();
        };
        jobs_.push_back({result, std::async(std::launch::async, std::move(writeFrame))});
    } catch (...) {
        result.error = std::current_exception();
        results_.push_back(result);
    }
}

}  // namespace orbitone
