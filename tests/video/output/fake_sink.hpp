#pragma once

#include <array>

#include "core/error.hpp"
#include "video/output/frame_sink.hpp"

namespace orbitone {

/// The readback of a 1x1 frame.
class GreyPixel {
public:
    explicit GreyPixel(std::uint8_t level) : rgba_{level, level, level, 255} {}

    [[nodiscard]] GlPixels getPixels() const { return {{1, 1}, rgba_.data()}; }

private:
    std::array<std::uint8_t, 4> rgba_;
};

/// What a FakeSink received. Read it only after the sink has finished.
struct SinkLog {
    std::vector<int> greyLevels;  // one per output frame
    bool isCommitted = false;
};

enum class SinkFailure { None, Start, Write, Finish };

/// Records its calls in a SinkLog, and throws Error in the step that `failure` names.
class FakeSink final : public FrameSink {
public:
    explicit FakeSink(SinkLog& log, SinkFailure failure = SinkFailure::None,
                      std::vector<FrameRange> missingRanges = {})
        : FrameSink(PixelFormat{}), log_(log), failure_(failure), missingRanges_(std::move(missingRanges)) {}

    [[nodiscard]] std::string getName() const override { return "fake sink"; }
    std::vector<FrameRange> planResume(const RenderJob& /*job*/) override { return missingRanges_; }
    void startLive(Size /*size*/, FrameRate /*rate*/, RecordingAudioQueue& /*audio*/) override {
        throwIfFailing(SinkFailure::Start);
    }
    void startRender(const RenderJob& /*job*/) override { throwIfFailing(SinkFailure::Start); }
    void writeFrame(const QueuedFrame& frame) override {
        throwIfFailing(SinkFailure::Write);
        log_.greyLevels.insert(log_.greyLevels.end(), frame.range.getCount(), frame.image.samples.at(0));
    }
    void finish() override { throwIfFailing(SinkFailure::Finish); }
    void commit() override { log_.isCommitted = true; }

private:
    void throwIfFailing(SinkFailure step) const {
        if (step == failure_) throw Error("injected failure");
    }

    SinkLog& log_;
    SinkFailure failure_;
    std::vector<FrameRange> missingRanges_;
};

}  // namespace orbitone
