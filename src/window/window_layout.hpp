#pragma once

#include "window/projector_tracker.hpp"
#include "window/window.hpp"

namespace orbitone {

/// Assigns windows to monitors. While the projector is connected, the output window is fullscreen on it and
/// the panel has a separate window on another monitor. The output window's GL context is current after every
/// call. Main thread only.
class WindowLayout {
public:
    struct Options {
        std::optional<Size> size;
        std::optional<std::string> monitor;  // a selector for findMonitor
        bool isFullscreen = false;
        bool isPanelEnabled = true;
        std::string projectorSetting;  // the saved setting; `monitor` overrides it
    };

    /// Throws InputError if `options.monitor` matches no monitor.
    explicit WindowLayout(const Options& options);

    /// Dispatches pending events to the windows, and handles monitor connection and disconnection.
    void pollEvents();
    /// Handles monitors that were moved or resized. Queries the display server: do not call it every frame.
    void refreshMonitors();
    /// An empty `name` selects windowed output.
    void setProjector(const std::string& name);
    void setFullscreen(bool isEnabled);

    Window& getOutputWindow() { return outputWindow_; }
    /// Returns null unless the panel has a separate window.
    Window* getPanelWindow() { return hasPanelWindow_ ? panelWindow_.get() : nullptr; }

    [[nodiscard]] bool isFullscreen() const {
        return outputWindow_.getFullscreenMonitor() != nullptr || projector_.isSelected();
    }
    /// In presentation mode the output is assumed to be public, so no unmodified key may leave fullscreen or
    /// draw text on it.
    [[nodiscard]] bool isPresentationMode() const { return hasPanelWindow_ || startedFullscreen_; }
    [[nodiscard]] const ProjectorTracker& getProjector() const { return projector_; }
    [[nodiscard]] std::vector<std::string> getMonitorNames() const;
    /// Returns an empty string unless the selected projector is disconnected.
    [[nodiscard]] const std::string& getWarning() const { return warning_; }
    /// Returns the rate of the output window's monitor in Hz, or 0 if unknown. Queries the display server.
    [[nodiscard]] int getRefreshRate() const;

private:
    void setProjectorTracker(ProjectorTracker tracker);
    void arrangeWindows();
    void arrangePanelWindow(const std::optional<Monitor>& projector);

    WindowSystem windowSystem_;
    Window outputWindow_;
    std::unique_ptr<Window> panelWindow_;
    std::vector<Monitor> monitors_ = listMonitors();
    ProjectorTracker projector_;
    ProjectorTracker previousProjector_;
    std::string warning_;
    bool isPanelEnabled_;
    bool hasPanelWindow_ = false;
    bool startedFullscreen_;
};

}  // namespace orbitone
