#pragma once

#include <future>

#include "audio/io/wav_writer.hpp"
#include "video/output/frame_sink.hpp"
#include "video/output/output_reservation.hpp"

namespace orbitone {

/// Numbered PNG files and audio.wav in a directory. See FrameSink for thread safety.
class PngSequenceSink final : public FrameSink {
public:
    /// Accepts an existing directory, or a new path that does not look like a file name.
    static std::unique_ptr<FrameSink> tryCreate(const SinkTarget& target);
    explicit PngSequenceSink(const SinkTarget& target)
        : FrameSink(target.pixelFormat),
          target_(target.path, target.range, target.inputPath),
          output_(target_) {}
    ~PngSequenceSink() override;

    [[nodiscard]] std::string getName() const override { return target_.getPath().string(); }
    [[nodiscard]] std::filesystem::path getTakePath() const override;
    void registerOutputPaths(OutputGuard& guard) const override;
    void reserve(bool overwrite) override { reservation_.emplace(target_, overwrite); }
    [[nodiscard]] bool isResumable() const override { return true; }
    std::vector<FrameRange> planResume(const RenderJob& job) override;
    void startLive(Size size, FrameRate rate, RecordingAudioQueue& audio) override;
    void startRender(const RenderJob& job) override;
    [[nodiscard]] bool isParallel() const override { return true; }
    void writeFrame(const QueuedFrame& frame) override;
    void finish() override;
    void commit() override { reservation_->commit(); }

private:
    PngSequence target_;
    PngSequence output_;  // `target_`, or its staging directory
    std::optional<OutputReservation> reservation_;
    bool isResuming_ = false;
    bool resumesPartial_ = false;  // continues an unfinished `--overwrite`

    // Live mode only.
    FrameRate liveRate_;
    std::int64_t liveFrameCount_ = 0;
    RecordingAudioQueue* liveAudio_ = nullptr;
    std::optional<WavWriter> wavWriter_;  // used by `audioTask_` until that ends
    std::shared_future<void> audioTask_;
};

}  // namespace orbitone
