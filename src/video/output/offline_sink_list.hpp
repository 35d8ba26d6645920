#pragma once

#include <list>

#include "video/output/frame_writer.hpp"

namespace orbitone {

/// The outputs of an offline render, all fed from one readback. Writes block, so no frame is dropped. A sink
/// that fails is logged and removed, and the others continue; the exception of the last sink propagates
/// instead, as does InterruptedError. Not thread-safe.
class OfflineSinkList {
public:
    explicit OfflineSinkList(RenderJob job) : job_(std::move(job)) {}

    /// Locks `sink` without modifying any file. Throws InputError if it cannot be reserved or resumed.
    void add(std::unique_ptr<FrameSink> sink, bool overwrite, bool resume);
    /// The frames that at least one sink lacks, as ordered, disjoint ranges.
    [[nodiscard]] std::vector<FrameRange> getMissingRanges() const;
    [[nodiscard]] bool isResumable() const;

    void start();
    /// Queues the frame for each sink that lacks it.
    void writeFrame(std::int64_t frameIndex, const GlPixels& pixels);
    /// Blocks until every queued frame is written.
    void finish();
    /// Commits each sink. Call it after finish(), if every missing frame was written.
    void commit();

    /// Logs the frame counts of each sink that succeeded, and then throws Error if any failed.
    void reportResults() const;

private:
    struct Entry {
        std::unique_ptr<FrameSink> sink;
        std::vector<FrameRange> missingRanges;
        std::optional<FrameWriter> writer;
    };

    void forEachIsolated(const std::function<void(Entry&)>& operation);

    RenderJob job_;
    std::list<Entry> entries_;
    std::size_t failedSinkCount_ = 0;
};

/// The total number of frames in `ranges`. Thread-safe.
std::int64_t countFrames(const std::vector<FrameRange>& ranges);

}  // namespace orbitone
