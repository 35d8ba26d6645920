#include "live/quality_controller.hpp"

#include "core/log.hpp"
#include "core/tick.hpp"
#include "gpu/capabilities.hpp"

namespace orbitone {
namespace {

// A software renderer would need a severe quality reduction to reach 60 fps.
constexpr double kSoftwareTargetFrameRate = 24;

double getDefaultTargetFrameRate() {
    return gl::getCapabilities().isSoftwareRenderer ? kSoftwareTargetFrameRate : kTicksPerSecond;
}

Size scaleSize(Size size, float factor) {
    const auto scaleLength = [&](int pixelCount) {
        return std::max(static_cast<int>(std::lround(static_cast<float>(pixelCount) * factor)), 1);
    };
    return {scaleLength(size.width), scaleLength(size.height)};
}

}  // namespace

QualityController::QualityController(ShowRunner& runner, std::optional<Size> fixedSize,
                                     std::optional<double> targetFrameRate)
    : runner_(runner),
      targetFrameRate_(targetFrameRate.value_or(0) > 0 ? *targetFrameRate : getDefaultTargetFrameRate()),
      fixedSize_(fixedSize),
      fullSize_(runner.getSize()) {
    if (targetFrameRate != 0) adaptiveQuality_.emplace();
}

void QualityController::toggleAdaptiveQuality() {
    adaptiveQuality_ = adaptiveQuality_ ? std::nullopt : std::optional(AdaptiveQuality());
}

void QualityController::prepareFrame(std::optional<Size> windowSize, bool isRecording) {
    const AdaptiveQuality::Level level =
        adaptiveQuality_ ? adaptiveQuality_->getLevel() : AdaptiveQuality::Level();
    runner_.setQualityScale({level.drawnFraction, level.simulatedFraction,
                             adaptiveQuality_ ? std::optional(getDefaultInstanceBudget()) : std::nullopt});
    if (isRecording) return;
    fullSize_ = fixedSize_.value_or(windowSize.value_or(fullSize_));
    const Size previousSize = runner_.getSize();
    const Size requestedSize = scaleSize(fullSize_, level.resolutionScale);
    try {
        if (requestedSize != rejectedSize_) runner_.resize(requestedSize);
    } catch (const Error& error) {
        logMessage("size not changed: {}", error.what());
        rejectedSize_ = requestedSize;
        runner_.resize(previousSize);
    }
}

void QualityController::prepareRecording(std::optional<Size> windowSize) {
    if (adaptiveQuality_) adaptiveQuality_->lockResolution();
    prepareFrame(windowSize, false);
}

void QualityController::updateStatus() {
    std::string status = adaptiveQuality_ ? adaptiveQuality_->getStatus() : "";
    if (runner_.getEngine().getInstanceFraction() < 1) status = "Overdraw limit: instance count reduced";
    if (!status.empty()) ++reducedFrameCount_;
    if (status == status_) return;
    status_ = std::move(status);
    logLine(status_.empty() ? "Full quality restored" : status_);
}

void QualityController::addFrameTime(Seconds frameTime, int refreshRate, ActiveOutputs outputs) {
    if (!adaptiveQuality_) return;
    const double rate = refreshRate > 0 ? std::min<double>(targetFrameRate_, refreshRate) : targetFrameRate_;
    adaptiveQuality_->addFrameTime(frameTime, Seconds(1 / rate),
                                   {.isResolutionLocked = outputs.isRecording || fixedSize_.has_value(),
                                    .isSimulationLocked = outputs.isRecording || outputs.isRecordingTake});
}

void QualityController::captureState(OutputStatus& output) const {
    output.size = runner_.getSize();
    output.fixedSize = fixedSize_;
    output.particleCount = runner_.getParticleCount();
    output.isAdaptiveQualityEnabled = adaptiveQuality_.has_value();
}

}  // namespace orbitone
