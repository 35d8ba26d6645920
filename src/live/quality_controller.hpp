#pragma once

#include "control/state_snapshot.hpp"
#include "engine/adaptive_quality.hpp"
#include "runner/show_runner.hpp"

namespace orbitone {

/// Chooses the render size and the quality scale of each live frame. Render thread only.
class QualityController {
public:
    /// The outputs that need a constant resolution or the full simulation.
    struct ActiveOutputs {
        bool isRecording = false;
        bool isRecordingTake = false;
    };

    /// `targetFrameRate` is in hertz; 0 disables adaptive quality, and the default depends on the renderer.
    QualityController(ShowRunner& runner, std::optional<Size> fixedSize,
                      std::optional<double> targetFrameRate);

    /// Without `size`, the render size follows the window.
    void setFixedSize(std::optional<Size> size) { fixedSize_ = size; }
    void toggleAdaptiveQuality();

    /// Call before each frame. `windowSize` is empty while the window is minimised. The size is constant
    /// while `isRecording`.
    void prepareFrame(std::optional<Size> windowSize, bool isRecording);
    /// Restores the full resolution, for a recording that is about to start.
    void prepareRecording(std::optional<Size> windowSize);
    /// Call after each frame is rendered. Logs a change of the status.
    void updateStatus();
    /// `refreshRate` is in hertz, or 0 if unknown.
    void addFrameTime(Seconds frameTime, int refreshRate, ActiveOutputs outputs);

    /// Fills the size and quality fields of `output`.
    void captureState(OutputStatus& output) const;
    /// Empty at full quality.
    [[nodiscard]] const std::string& getStatus() const { return status_; }
    [[nodiscard]] std::int64_t getReducedFrameCount() const { return reducedFrameCount_; }

private:
    ShowRunner& runner_;
    std::optional<AdaptiveQuality> adaptiveQuality_;
    double targetFrameRate_;
    std::optional<Size> fixedSize_;
    Size fullSize_;
    Size rejectedSize_;  // the last size that could not be allocated, which is not retried
    std::string status_;
    std::int64_t reducedFrameCount_ = 0;
};

}  // namespace orbitone
