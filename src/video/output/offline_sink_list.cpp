#include "video/output/offline_sink_list.hpp"

#include <algorithm>

#include "core/interrupt.hpp"
#include "core/log.hpp"

namespace orbitone {

std::int64_t countFrames(const std::vector<FrameRange>& ranges) {
    std::int64_t frameCount = 0;
    for (const FrameRange& range : ranges) frameCount += range.getCount();
    return frameCount;
}

void OfflineSinkList::add(std::unique_ptr<FrameSink> sink, bool overwrite, bool resume) {
    sink->reserve(overwrite || resume);
    std::vector<FrameRange> missingRanges = resume ? sink->planResume(job_) : std::vector{job_.range};
    entries_.emplace_back(std::move(sink), std::move(missingRanges));
}

std::vector<FrameRange> OfflineSinkList::getMissingRanges() const {
    std::vector<FrameRange> ranges;
    for (const Entry& entry : entries_) ranges.append_range(entry.missingRanges);
    std::ranges::sort(ranges, {}, &FrameRange::first);
    std::vector<FrameRange> mergedRanges;
    for (const FrameRange& range : ranges) {
        if (mergedRanges.empty() || mergedRanges.back().end < range.first) mergedRanges.push_back(range);
        mergedRanges.back().end = std::max(mergedRanges.back().end, range.end);
    }
    return mergedRanges;
}

bool OfflineSinkList::isResumable() const {
    return std::ranges::all_of(entries_, [](const Entry& entry) { return entry.sink->isResumable(); });
}

void OfflineSinkList::start() {
    forEachIsolated([this](Entry& entry) {
        entry.sink->startRender(job_);
        entry.writer.emplace(*entry.sink, std::thread::hardware_concurrency(), job_.size);
    });
}

void OfflineSinkList::writeFrame(std::int64_t frameIndex, const GlPixels& pixels) {
    forEachIsolated([&](Entry& entry) {
        const auto range = std::ranges::upper_bound(entry.missingRanges, frameIndex, {}, &FrameRange::end);
        if (range == entry.missingRanges.end() || frameIndex < range->first) return;
        PackedImage image = entry.writer->acquireBuffer();
        image.assign(pixels);
        entry.writer->submitFrame({std::move(image), {frameIndex, frameIndex + 1}});
    });
}

void OfflineSinkList::finish() {
    forEachIsolated([](Entry& entry) { entry.writer->finish(); });
}

void OfflineSinkList::commit() {
    forEachIsolated([](Entry& entry) { entry.sink->commit(); });
}

void OfflineSinkList::reportResults() const {
    for (const Entry& entry : entries_) {
        const std::int64_t writtenFrameCount = countFrames(entry.missingRanges);
        const std::int64_t existingFrameCount = job_.range.getCount() - writtenFrameCount;
        logMessage("wrote {} frames to {}{}", writtenFrameCount, entry.sink->getName(),
                   existingFrameCount > 0 ? formatText(", and kept {}", existingFrameCount) : "");
    }
    if (failedSinkCount_ > 0)
        throw Error("{} of {} outputs failed", failedSinkCount_, failedSinkCount_ + entries_.size());
}

void OfflineSinkList::forEachIsolated(const std::function<void(Entry&)>& operation) {
    for (auto entry = entries_.begin(); entry != entries_.end();) {
        try {
            operation(*entry);
            ++entry;
        } catch (const InterruptedError&) {
            throw;
        } catch (const std::exception& error) {
            if (entries_.size() == 1) throw;
            logMessage("output {} stopped: {}", entry->sink->getName(), error.what());
            ++failedSinkCount_;
            entry = entries_.erase(entry);
        }
    }
}

}  // namespace orbitone
