#pragma once

#include "platform/file.hpp"
#include "video/output/nut_stream.hpp"

namespace orbitone {

/// Uncompressed video and audio on standard output, for the path `-`. See FrameSink for thread safety.
class StreamSink final : public FrameSink {
public:
    static std::unique_ptr<FrameSink> tryCreate(const SinkTarget& target);
    using FrameSink::FrameSink;

    [[nodiscard]] std::string getName() const override { return "standard output"; }
    void registerOutputPaths(OutputGuard& guard) const override;
    void startLive(Size size, FrameRate rate, RecordingAudioQueue& audio) override;
    void startRender(const RenderJob& job) override;
    void writeFrame(const QueuedFrame& frame) override { stream_->writeFrame(frame); }
    void beginShutdown() override;
    void finish() override { stream_->finish(); }

private:
    void openStream(const VideoStreamInfo& streamInfo);

    bool isLive_ = false;
    std::unique_ptr<AudioSource> renderAudio_;
    std::optional<File> output_;
    std::optional<NutStream> stream_;
};

}  // namespace orbitone
