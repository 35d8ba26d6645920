#pragma once

#include "video/output/frame_sink.hpp"

namespace orbitone {

/// One frame as a new PNG file, for LiveSinkList::addStill(). Only writeFrame() accesses the disk. See
/// FrameSink for thread safety.
class ScreenshotSink final : public FrameSink {
public:
    explicit ScreenshotSink(std::filesystem::path path, PixelFormat pixelFormat = {})
        : FrameSink(pixelFormat), path_(std::move(path)) {}

    [[nodiscard]] std::string getName() const override { return path_.string(); }
    void startLive(Size /*size*/, FrameRate /*rate*/, RecordingAudioQueue& /*audio*/) override {}
    /// Throws InputError if the file exists.
    void writeFrame(const QueuedFrame& frame) override;

private:
    std::filesystem::path path_;
};

}  // namespace orbitone
