#pragma once

#include "core/stopwatch.hpp"
#include "ui/panel.hpp"
#include "ui/widget_layout_file.hpp"
#include "window/window_layout.hpp"

namespace orbitone {

/// Presents the output and the panel in their windows, and routes keyboard and mouse input to them. Without
/// its own window, the panel is an overlay in the output window. Main thread only.
class PanelHost {
public:
    PanelHost(WindowLayout& windowLayout, bool isEnabled);

    /// Returns the commands since the last call. Closing a window quits, but requires confirmation in
    /// presentation mode, on a projector, or while `isSaving` a recording or a take.
    std::vector<Command> pollCommands(bool isSaving);
    /// The next `pollCommands` returns the commands that the panel emits during this call.
    void presentFrame(const StateSnapshot& state, const gl::RenderTarget& frame);

    /// In presentation mode, shows the panel only if `isForced`.
    void togglePanel(bool isForced);
    void hideOverlay() { isOverlayRequested_ = false; }
    void showOverlay() { isOverlayRequested_ = true; }

    [[nodiscard]] bool isVisible() const { return hostWindow_ != nullptr; }
    /// Returns whether a widget or the camera is being dragged. The edits of one drag form one undo step.
    [[nodiscard]] bool isDragging() const {
        return viewportPointer_.isRightDown || (isVisible() && panel_.isDragging());
    }
    /// For the window's title. Empty unless a recent close request could not be confirmed in the panel.
    [[nodiscard]] std::string getCloseNotice() const;

private:
    void selectHostWindow();
    /// Whether the hidden panel may appear as an overlay to show the quit dialog.
    [[nodiscard]] bool canRevealOverlay() const;
    void confirmQuit();
    void handleOutputInput(const WindowInput& input, std::vector<Command>& commands);
    void drawPanel(Window& window, Size framebufferSize, const StateSnapshot& state,
                   const gl::RenderTarget& frame);

    WindowLayout& windowLayout_;
    Panel panel_;
    WidgetLayoutFile widgetLayoutFile_;
    std::vector<Command> panelCommands_;
    Window* hostWindow_ = nullptr;
    bool isEnabled_;
    bool isOverlayRequested_;
    Size frameSize_{1, 1};
    ViewportPointer viewportPointer_;
    PointerMoved lastPointerMove_;  // in the output window
    Stopwatch sinceLastDraw_;
    Seconds drawDuration_{};
    std::optional<Stopwatch> sinceCloseIgnored_;
};

}  // namespace orbitone
