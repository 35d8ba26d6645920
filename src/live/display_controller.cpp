#include "live/display_controller.hpp"

#include "core/log.hpp"

namespace orbitone {

DisplayController::DisplayController(const LiveOptions& options, Settings& settings)
    : settings_(settings),
      hasMonitorOption_(options.monitor.has_value()),
      windowLayout_(
          {options.run.size, options.monitor, options.isFullscreen, options.hasPanel, settings.projector}),
      panel_(windowLayout_, options.hasPanel) {}

void DisplayController::selectProjector(const std::string& monitor) {
    const bool wasPanelVisible = panel_.isVisible();
    windowLayout_.setProjector(monitor);
    if (monitor.empty()) windowLayout_.setFullscreen(false);
    if (wasPanelVisible) panel_.showOverlay();
    storeProjector();
}

void DisplayController::setFullscreen(bool isEnabled, bool isForced) {
    if (isEnabled == windowLayout_.isFullscreen()) return;
    if (windowLayout_.isPresentationMode() && !isForced)
        return logMessage("in presentation mode, only Shift+F leaves fullscreen");
    const std::string previousProjector = windowLayout_.getProjector().getName();
    const bool hadPanelWindow = windowLayout_.getPanelWindow() != nullptr;
    windowLayout_.setFullscreen(isEnabled);
    if (isEnabled) panel_.hideOverlay();
    if (hadPanelWindow) panel_.showOverlay();
    if (windowLayout_.getProjector().getName() != previousProjector) storeProjector();
}

void DisplayController::refresh(const std::string& title) {
    screenSaverInhibitor_.resetIdleTimer();
    windowLayout_.refreshMonitors();
    if (windowLayout_.getProjector().wasRenamed() && !hasMonitorOption_) storeProjector();
    refreshRate_ = windowLayout_.getRefreshRate();
    windowLayout_.getOutputWindow().setTitle(title);
}

void DisplayController::captureState(StateSnapshot& state) const {
    state.output.monitors = windowLayout_.getMonitorNames();
    state.output.projector = windowLayout_.getProjector().getName();
    if (!windowLayout_.getWarning().empty()) state.alerts.push_back(windowLayout_.getWarning());
}

}  // namespace orbitone
