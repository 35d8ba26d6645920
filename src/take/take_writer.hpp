#pragma once

#include <functional>
#include <thread>

#include "audio/io/recording_audio_queue.hpp"
#include "platform/file.hpp"
#include "take/take_encoder.hpp"

namespace orbitone {

/// The state that a TakeWriter shares with its producers. `audioQueue` and `hasFailed` are thread-safe.
struct TakeSession {
    TakeSession(const std::filesystem::path& path, const TakeStart& takeStart)
        : file(File::create(path)), start(takeStart), audioQueue(takeStart.audioFormat) {}

    File file;
    TakeStart start;
    RecordingAudioQueue audioQueue;  // timestamps are relative to `start`
    std::atomic<bool> hasFailed = false;
};

/// Encodes and writes one take on a worker thread. Only the destructor blocks, until the file is complete. A
/// failure is logged and sets the take's `hasFailed`. Call all methods from one thread.
class TakeWriter {
public:
    TakeWriter(std::shared_ptr<TakeSession> take, TakeHeader header);
    ~TakeWriter() { jobs_.close(); }

    void addStep(TakeStep step);
    /// May be called after stop(), until close().
    void addStrip(SnapshotStrip strip);
    void stop(Seconds wallTime);
    void close() { jobs_.close(); }
    void fail(std::string_view reason);

    /// Whether the destructor would return without blocking.
    [[nodiscard]] bool isFinished() const { return isFinished_; }

private:
    using Job = std::move_only_function<void()>;

    void submit(Job job);
    void submitSteps();
    void runJobs();

    std::shared_ptr<TakeSession> take_;
    std::vector<TakeStep> steps_;
    Seconds lastSubmitTime_;
    BoundedQueue<Job> jobs_;
    std::atomic<bool> isFinished_ = false;

    // Accessed only by the worker thread.
    TakeEncoder encoder_;
    std::optional<Seconds> endTime_;

    std::jthread worker_;
};

}  // namespace orbitone
