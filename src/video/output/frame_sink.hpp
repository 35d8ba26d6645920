#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "audio/io/audio_source.hpp"
#include "core/frame_range.hpp"
#include "core/frame_rate.hpp"
#include "core/packed_image.hpp"
#include "core/stopwatch.hpp"

namespace orbitone {

class OutputGuard;
class RecordingAudioQueue;

/// The destination and format of an output, as specified by `--out` or `--record`.
struct SinkTarget {
    std::string path;
    PixelFormat pixelFormat;
    std::optional<std::string> codec;
    FrameRange range;                 // as given to `--range`, so possibly open-ended
    std::filesystem::path inputPath;  // never replaced, even if it is part of the existing output
};

/// The frames of an offline render. Frame indices are relative to the clip.
struct RenderJob {
    Size size;
    FrameRate rate;
    std::int64_t clipFrameCount = 0;
    FrameRange range;         // the requested frames, all within the clip
    std::string settingsTag;  // stored with the output, and compared by `--resume`
    /// Opens the audio at the time of `firstFrame`. Returns null if there is no audio.
    std::function<std::unique_ptr<AudioSource>(std::int64_t firstFrame)> openAudio;
};

/// An image to write once for each output frame index in `range`.
struct QueuedFrame {
    PackedImage image;
    FrameRange range;
    bool isLast = false;  // the final image of the output; set only in live mode
    Stopwatch age;        // a sink may drop the repeats of an image that has waited too long
};

/// A destination for rendered frames, such as a video file or an image sequence. To add a type, derive from
/// this class and add its factory to sink_registry.cpp.
///
/// The call order is registerOutputPaths(), reserve(), planResume() if resuming, startLive() or
/// startRender(), writeFrame() for each frame, beginShutdown(), finish(), and commit() if the output is
/// complete. FrameWriter calls writeFrame() on its worker threads; no other calls are concurrent, except as
/// stated.
class FrameSink {
public:
    explicit FrameSink(PixelFormat pixelFormat) : pixelFormat_(pixelFormat) {}
    FrameSink(const FrameSink&) = delete;
    FrameSink& operator=(const FrameSink&) = delete;
    virtual ~FrameSink() = default;

    [[nodiscard]] PixelFormat getPixelFormat() const { return pixelFormat_; }
    /// The display name, for messages. Thread-safe.
    [[nodiscard]] virtual std::string getName() const = 0;
    /// The path of the take (the replayable input log) saved with a live recording, or empty if it has none.
    [[nodiscard]] virtual std::filesystem::path getTakePath() const { return {}; }

    /// Registers with `guard` every path that the sink may write. Throws InputError if `guard` rejects one.
    virtual void registerOutputPaths(OutputGuard& /*guard*/) const {}
    /// Locks the output until destruction, without modifying it. Throws InputError if another writer is
    /// active, or if output exists and `overwrite` is false.
    virtual void reserve(bool /*overwrite*/) {}

    [[nodiscard]] virtual bool isResumable() const { return false; }
    /// Returns the frames of `job.range` that the existing output lacks, in order, and makes startRender()
    /// continue that output. Throws InputError if it cannot be resumed.
    virtual std::vector<FrameRange> planResume(const RenderJob& job);

    /// Starts real-time output. `audio` outlives the sink, and is closed before finish().
    virtual void startLive(Size size, FrameRate rate, RecordingAudioQueue& audio) = 0;
    /// Starts offline output. The default implementation throws InputError, for a live-only sink.
    virtual void startRender(const RenderJob& job);

    /// Whether writeFrame() may be called concurrently and out of order.
    [[nodiscard]] virtual bool isParallel() const { return false; }
    virtual void writeFrame(const QueuedFrame& frame) = 0;

    /// Signals that no more frames will be queued, so blocking writes may time out. May be called during
    /// writeFrame(), and more than once.
    virtual void beginShutdown() {}
    /// Finalises what was written.
    virtual void finish() {}
    /// Replaces any earlier output, which is intact until this call.
    virtual void commit() {}

protected:
    /// Compares two values of RenderJob::settingsTag. Throws InputError that names the first difference.
    void requireSameSettings(const std::optional<std::string>& storedTag,
                             const std::string& currentTag) const;
    [[noreturn]] void rejectResume(std::string_view reason) const;

private:
    PixelFormat pixelFormat_;
};

}  // namespace orbitone
