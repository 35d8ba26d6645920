#pragma once

#include "editor/settings.hpp"
#include "live/live_options.hpp"
#include "platform/screen_saver.hpp"
#include "ui/panel_host.hpp"

namespace orbitone {

/// Owns the windows, the GL context and the panel, and executes the commands that address them. Main thread
/// only.
class DisplayController {
public:
    /// Stores the selected projector in `settings`. Throws InputError if `options.monitor` does not exist.
    DisplayController(const LiveOptions& options, Settings& settings);

    void selectProjector(const std::string& monitor);
    /// In presentation mode, it takes effect only if `isForced`.
    void setFullscreen(bool isEnabled, bool isForced);
    void toggleFullscreen(bool isForced) { setFullscreen(!windowLayout_.isFullscreen(), isForced); }

    /// Follows monitor changes and resets the screen saver. It queries the display server, so call it at a
    /// low rate.
    void refresh(const std::string& title);

    PanelHost& getPanel() { return panel_; }
    /// Empty while the output window is minimised.
    std::optional<Size> getOutputSize() { return windowLayout_.getOutputWindow().getFramebufferSize(); }
    /// In hertz, as of the last refresh(); 0 if unknown.
    [[nodiscard]] int getRefreshRate() const { return refreshRate_; }
    /// Fills the monitor fields of `state.output`, and appends an alert if the projector is missing.
    void captureState(StateSnapshot& state) const;

private:
    void storeProjector() { settings_.projector = windowLayout_.getProjector().formatSetting(); }

    Settings& settings_;
    bool hasMonitorOption_;
    WindowLayout windowLayout_;
    ScreenSaverInhibitor screenSaverInhibitor_;
    PanelHost panel_;
    int refreshRate_ = 0;
};

}  // namespace orbitone
