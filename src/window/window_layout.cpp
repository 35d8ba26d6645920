#include "window/window_layout.hpp"

#include "core/format.hpp"
#include "core/log.hpp"
#include "core/stopwatch.hpp"

namespace orbitone {
namespace {

template <typename Predicate>
std::optional<Monitor> findFirstMonitor(const std::vector<Monitor>& monitors, Predicate predicate) {
    const auto found = std::ranges::find_if(monitors, predicate);
    return found != monitors.end() ? std::optional(*found) : std::nullopt;
}

}  // namespace

WindowLayout::WindowLayout(const Options& options)
    : outputWindow_(options.size),
      isPanelEnabled_(options.isPanelEnabled),
      startedFullscreen_(options.isFullscreen) {
    if (options.monitor) {
        const Monitor selectedMonitor = findMonitor(*options.monitor);
        outputWindow_.centreOnMonitor(selectedMonitor);
        if (options.isFullscreen) projector_ = ProjectorTracker(selectedMonitor.name);
    } else {
        if (!monitors_.empty()) outputWindow_.centreOnMonitor(monitors_.front());
        projector_ = ProjectorTracker(options.projectorSetting);
    }
    if (!projector_.isSelected()) outputWindow_.show();
    if (!projector_.isSelected() && options.isFullscreen) setFullscreen(true);
    if (projector_.isSelected()) arrangeWindows();

    // A recording's resolution is fixed when it starts, so wait up to 1 s for the window manager's resize.
    const auto fullscreenMonitor = findFirstMonitor(monitors_, [&](const Monitor& monitor) {
        return monitor.handle == outputWindow_.getFullscreenMonitor();
    });
    const Stopwatch stopwatch;
    while (fullscreenMonitor && outputWindow_.getBounds().size != fullscreenMonitor->bounds.size &&
           stopwatch.getElapsed() < 1s)
        sleepFor(10ms);
    pollEvents();
}

void WindowLayout::pollEvents() {
    if (!WindowSystem::pollEvents()) return;
    monitors_ = listMonitors();
    if (projector_.isSelected()) arrangeWindows();
}

void WindowLayout::refreshMonitors() {
    const std::vector<Monitor> previousMonitors = std::exchange(monitors_, listMonitors());
    if (!projector_.isSelected() ||
        std::ranges::equal(previousMonitors, monitors_, {}, &Monitor::bounds, &Monitor::bounds))
        return;
    outputWindow_.leaveFullscreen();
    arrangeWindows();
}

void WindowLayout::setProjector(const std::string& name) {
    // A name that the tracker rejects as reassigned can still be chosen explicitly.
    if (name != projector_.getName() || !warning_.empty()) setProjectorTracker(ProjectorTracker(name));
}

void WindowLayout::setProjectorTracker(ProjectorTracker tracker) {
    previousProjector_ = std::exchange(projector_, std::move(tracker));
    monitors_ = listMonitors();
    arrangeWindows();
}

void WindowLayout::setFullscreen(bool isEnabled) {
    if (isEnabled == isFullscreen()) return;
    monitors_ = listMonitors();
    if (!isEnabled) {
        startedFullscreen_ = false;
        outputWindow_.leaveFullscreen();
        setProjector("");
    } else if (previousProjector_.findProjector(monitors_)) {
        setProjectorTracker(previousProjector_);
    } else if (!monitors_.empty()) {
        outputWindow_.enterFullscreen(
            outputWindow_.findContainingMonitor(monitors_).value_or(monitors_.front()));
    }
}

void WindowLayout::arrangeWindows() {
    const std::optional<Monitor> projector = projector_.findProjector(monitors_);
    const bool isDisconnected = !projector && projector_.isSelected();
    const std::string warning =
        isDisconnected ? formatText("waiting for the projector '{}'", projector_.getName()) : "";
    if (std::exchange(warning_, warning) != warning && isDisconnected) logLine(warning);

    if (projector) {
        if (outputWindow_.getFullscreenMonitor() != projector->handle)
            logMessage("fullscreen output on '{}'", projector->name);
        outputWindow_.enterFullscreen(*projector);
    } else if (isDisconnected && isPanelEnabled_) {
        outputWindow_.hide();  // otherwise the window manager moves it over the panel
    } else {
        // The panel is about to become an overlay of this window, so move the window off the projector.
        outputWindow_.leaveFullscreen();
        const auto operatorMonitor =
            hasPanelWindow_ ? panelWindow_->findContainingMonitor(monitors_) : std::nullopt;
        if (operatorMonitor) outputWindow_.centreOnMonitor(*operatorMonitor);
        outputWindow_.show();
    }
    arrangePanelWindow(projector);
}

void WindowLayout::arrangePanelWindow(const std::optional<Monitor>& projector) {
    // Excludes monitors that mirror the projector.
    const auto isOperatorMonitor = [&](const Monitor& monitor) {
        return !projector || !projector->bounds.overlaps(monitor.bounds);
    };
    const auto operatorMonitor = findFirstMonitor(monitors_, isOperatorMonitor);
    const bool hadPanelWindow =
        std::exchange(hasPanelWindow_, isPanelEnabled_ && projector_.isSelected() && operatorMonitor);
    if (!hasPanelWindow_) {
        if (panelWindow_) panelWindow_->hide();
        return;
    }
    if (!panelWindow_) {
        panelWindow_ = std::make_unique<Window>(std::nullopt, &outputWindow_);
        panelWindow_->setTitle("Control panel | Orbitone");
        outputWindow_.makeCurrent();
    }
    const std::optional<Monitor> currentMonitor = panelWindow_->findContainingMonitor(monitors_);
    if (!hadPanelWindow || !currentMonitor || !isOperatorMonitor(*currentMonitor))
        panelWindow_->centreOnMonitor(*operatorMonitor);
    panelWindow_->show();
}

std::vector<std::string> WindowLayout::getMonitorNames() const { return listMonitorNames(monitors_); }

int WindowLayout::getRefreshRate() const {
    return outputWindow_.findContainingMonitor(monitors_).value_or(Monitor()).refreshRate;
}

}  // namespace orbitone
