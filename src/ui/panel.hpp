#pragma once

#include <memory>

#include "control/state_snapshot.hpp"
#include "gpu/objects.hpp"
#include "ui/widget_layout.hpp"
#include "window/input.hpp"

namespace orbitone {

/// Returns pixels per panel unit: large enough for a HiDPI monitor, and small enough to fit
/// `framebufferSize`.
float computePanelScale(Size framebufferSize, float contentScale);

/// Returns whether the panel is legible at `framebufferSize`.
bool canFitPanel(Size framebufferSize);

/// The control panel: reads a StateSnapshot and emits Commands. It is independent of any window, and draws in
/// any GL context that shares objects with the one in which it was constructed. At most one instance may
/// exist. Render thread only.
class Panel {
public:
    /// Where the panel is drawn.
    struct Surface {
        /// Updated incrementally, top row first: nothing else may draw to it until `hide` is called.
        const gl::RenderTarget& canvas;
        float contentScale = 1;
        std::string_view defaultHint;  // shown in the status bar while no widget is hovered
    };

    Panel();
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;
    ~Panel();

    /// Appends to `commands` the bindings of keys that the panel does not capture.
    void pushInput(const WindowInput& input, std::vector<Command>& commands);
    /// Requires the GL context in which `frame` was rendered.
    void updateThumbnails(const StateSnapshot& state, const gl::RenderTarget& frame);
    /// Draws `state`, with `frame` as the preview, and appends the user's actions to `commands`.
    void draw(const StateSnapshot& state, const gl::RenderTarget& frame, const Surface& surface,
              std::vector<Command>& commands);
    /// Releases all keys and buttons, and invalidates the canvas.
    void hide();
    void openQuitDialog();
    void closeQuitDialog();

    [[nodiscard]] bool isQuitDialogOpen() const;
    [[nodiscard]] bool isDragging() const;
    /// Returns whether queued input is waiting for the next `draw`.
    [[nodiscard]] bool hasPendingInput() const;
    /// Returns the widgets of the last `draw`.
    [[nodiscard]] const WidgetLayout& getWidgetLayout() const;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace orbitone
