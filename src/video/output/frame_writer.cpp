#include "video/output/frame_writer.hpp"

#include <algorithm>

namespace orbitone {
namespace {

/// Six 1080p images. Encoding an image takes about three times its size.
constexpr std::size_t kMaxBytesInFlight = 40'000'000;
constexpr unsigned kQueueDepth = 2;

unsigned limitThreadCount(unsigned requestedCount, std::size_t imageByteCount) {
    // At least two threads, since larger images imply a machine with more memory.
    const std::size_t maxCount = std::clamp<std::size_t>(kMaxBytesInFlight / imageByteCount, 2, 16);
    return std::clamp<unsigned>(requestedCount, 1, maxCount);
}

}  // namespace

FrameWriter::FrameWriter(FrameSink& sink, unsigned maxThreadCount, Size frameSize)
    : sink_(sink),
      threadCount_(sink_.isParallel()
                       ? limitThreadCount(maxThreadCount,
                                          frameSize.getArea() * sink.getPixelFormat().getBytesPerPixel())
                       : 1),
      freeBuffers_(threadCount_ + kQueueDepth),
      pendingFrames_(threadCount_ + kQueueDepth) {
    while (freeBuffers_.tryPush({})) {
    }
    while (workers_.size() < threadCount_) workers_.emplace_back([this] { runWorker(); });
}

FrameWriter::~FrameWriter() { joinWorkers(); }

PackedImage FrameWriter::acquireBuffer() {
    PackedImage image = freeBuffers_.pop().value();
    rethrowWorkerError();
    return image;
}

std::optional<PackedImage> FrameWriter::tryAcquireBuffer() {
    rethrowWorkerError();
    return freeBuffers_.tryPop();
}

void FrameWriter::finish() {
    joinWorkers();
    rethrowWorkerError();
    sink_.finish();
}

void FrameWriter::runWorker() {
    while (std::optional<QueuedFrame> frame = pendingFrames_.pop()) {
        try {
            sink_.writeFrame(*frame);
        } catch (...) {
            errors_.tryPush(std::current_exception());
        }
        freeBuffers_.push(std::move(frame->image));
    }
}

void FrameWriter::joinWorkers() {
    pendingFrames_.close();
    sink_.beginShutdown();
    workers_.clear();
}

void FrameWriter::rethrowWorkerError() {
    if (const auto error = errors_.tryPop()) std::rethrow_exception(*error);
}

}  // namespace orbitone
