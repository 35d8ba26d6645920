#pragma once

#include <exception>
#include <thread>
#include <vector>

#include "core/bounded_queue.hpp"
#include "video/output/frame_sink.hpp"

namespace orbitone {

/// Writes frames to a sink on worker threads. A fixed pool of image buffers bounds the memory use. Call its
/// methods from one thread at a time.
class FrameWriter {
public:
    /// Starts at most `maxThreadCount` workers: fewer if `sink` is sequential or its frames are large. `sink`
    /// must be started, and must outlive the writer.
    FrameWriter(FrameSink& sink, unsigned maxThreadCount, Size frameSize);
    ~FrameWriter();

    /// Blocks until a buffer is free. This and tryAcquireBuffer() rethrow a worker's exception.
    PackedImage acquireBuffer();
    std::optional<PackedImage> tryAcquireBuffer();

    /// Queues a frame whose image is an acquired buffer. Never blocks.
    void submitFrame(QueuedFrame frame) { pendingFrames_.push(std::move(frame)); }

    /// Blocks until every frame is written, and rethrows a worker's exception.
    void finish();

private:
    void runWorker();
    void joinWorkers();
    void rethrowWorkerError();

    FrameSink& sink_;
    unsigned threadCount_;
    BoundedQueue<PackedImage> freeBuffers_;
    BoundedQueue<QueuedFrame> pendingFrames_;
    BoundedQueue<std::exception_ptr> errors_{1};
    std::vector<std::jthread> workers_;
};

}  // namespace orbitone
