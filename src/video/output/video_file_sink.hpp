#pragma once

#include "platform/atomic_file.hpp"
#include "video/output/output_reservation.hpp"
#include "video/output/video_encoder.hpp"

namespace orbitone {

/// An .mp4, .mov or .webm file that ffmpeg encodes. See FrameSink for thread safety.
class VideoFileSink final : public FrameSink {
public:
    static std::unique_ptr<FrameSink> tryCreate(const SinkTarget& target);
    VideoFileSink(std::filesystem::path path, const Codec& codec, PixelFormat pixelFormat)
        : FrameSink(pixelFormat), path_(std::move(path)), codec_(codec) {}

    [[nodiscard]] std::string getName() const override { return path_.string(); }
    [[nodiscard]] std::filesystem::path getTakePath() const override;
    void registerOutputPaths(OutputGuard& guard) const override;
    void reserve(bool overwrite) override { reservation_.emplace(path_, overwrite); }
    [[nodiscard]] bool isResumable() const override { return true; }
    std::vector<FrameRange> planResume(const RenderJob& job) override;
    void startLive(Size size, FrameRate rate, RecordingAudioQueue& audio) override;
    void startRender(const RenderJob& job) override;
    void writeFrame(const QueuedFrame& frame) override { encoder_->writeFrame(frame); }
    void beginShutdown() override;
    void finish() override;
    void commit() override { reservation_->commit(); }

private:
    [[nodiscard]] std::string formatSettingsTag(const RenderJob& job) const;
    void startEncoder(const VideoStreamInfo& streamInfo);
    void remuxFragments() const;
    void appendNewFrames() const;

    std::filesystem::path path_;
    const Codec& codec_;
    std::optional<OutputReservation> reservation_;
    std::filesystem::path writePath_;  // `path_`, or its staging path
    bool isLive_ = false;

    // Offline renders only.
    FrameRate renderRate_;
    std::string settingsTag_;
    std::unique_ptr<AudioSource> renderAudio_;
    bool isResuming_ = false;
    bool resumesPartial_ = false;  // continues an unfinished `--overwrite`
    std::int64_t retainedFrameCount_ = 0;
    std::optional<PendingFile> newFramesFile_;  // keeps the existing file intact until appendNewFrames()

    std::optional<VideoEncoder> encoder_;  // empty if no frame is missing
};

}  // namespace orbitone
